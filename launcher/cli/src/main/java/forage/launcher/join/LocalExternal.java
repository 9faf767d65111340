package forage.launcher.join;

import forage.core.join.ExternalColumns;
import forage.core.join.JoinOptions;
import forage.core.join.ResultNames;
import forage.core.options.ColumnList;
import forage.core.options.ColumnSpec;
import forage.core.table.ColumnTyper;
import forage.core.table.Table;
import forage.core.table.TableFiles;
import forage.core.table.TableOptions;
import forage.core.value.Column;
import forage.jobs.join.JoinJobs;
import forage.jobs.parameter.Arguments;
import forage.launcher.command.LocalRun;
import forage.launcher.command.UsageException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * An external table on this machine. The engine reads it where it lies, with the types found here.
 */
final class LocalExternal {
  private static final Pattern GLOB_SIGNS = Pattern.compile("[\\\\*?\\[\\]{}]");

  private final String path;
  private final List<ColumnSpec> keys;
  private final List<ColumnSpec> returned;

  LocalExternal(Arguments arguments, List<String> on) {
    path = arguments.get(JoinJobs.EXTERNAL);
    TableFiles files = UsageException.checking(() -> TableFiles.local(path));
    TableOptions format = TableOptions.parse(arguments.settings(TableOptions.ALL));
    List<ColumnSpec> left = arguments.get(JoinOptions.ON);
    keys = JoinOptions.externalKeys(left, arguments.find(JoinOptions.ON_EXT).orElse(left));
    List<ColumnSpec> asked = arguments.find(JoinOptions.COLUMNS_EXT).orElse(List.of());
    ExternalColumns columns =
        UsageException.checking(() -> ExternalColumns.find(files, format, keys, asked));
    returned =
        typed(ResultNames.withoutSharedKeys(columns, on), columns, columns.open(files, format));
  }

  private static List<ColumnSpec> typed(
      List<ColumnSpec> wanted, ExternalColumns columns, Table table) {
    List<String> untyped =
        wanted.stream()
            .filter(column -> column.type().isEmpty())
            .map(ColumnSpec::key)
            .distinct()
            .toList();
    List<Column> guessed =
        ColumnTyper.type(table, untyped, columns.keys().stream().map(ColumnSpec::key).toList());
    return wanted.stream()
        .map(
            column ->
                new ColumnSpec(
                    column.key(),
                    column
                        .type()
                        .orElseGet(() -> guessed.get(untyped.indexOf(column.key())).type()),
                    column.name()))
        .toList();
  }

  /** The columns that follow these left ones in the result. */
  List<Column> beside(List<Column> left) {
    return ResultNames.beside(left.stream().map(Column::name).toList(), returned).stream()
        .map(column -> new Column(column.name(), column.type().orElseThrow()))
        .toList();
  }

  /** Points the job at this table, its columns under names that both engines allow. */
  void bind(LocalRun job) {
    String absolute = Path.of(path).toAbsolutePath().toString();
    job.set(
        JoinJobs.EXTERNAL,
        Files.exists(Path.of(path)) ? GLOB_SIGNS.matcher(absolute).replaceAll("\\\\$0") : absolute);
    job.set(JoinOptions.ON_EXT, ColumnList.format(keys));
    job.set(
        JoinOptions.COLUMNS_EXT,
        ColumnList.format(
            IntStream.range(0, returned.size())
                .mapToObj(
                    i ->
                        new ColumnSpec(
                            returned.get(i).key(),
                            returned.get(i).type().orElseThrow(),
                            "e" + (i + 1)))
                .toList()));
  }
}
