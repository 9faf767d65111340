package forage.launcher.sparse;

import forage.core.options.Option;
import forage.core.sparse.IndexFile;
import forage.core.sparse.SparseOptions;
import forage.core.table.RowCursor;
import forage.core.table.Table;
import forage.core.table.TableFiles;
import forage.core.table.TableOptions;
import forage.core.value.Column;
import forage.core.value.DataType;
import forage.launcher.command.Job;
import forage.launcher.command.UsageException;
import forage.launcher.output.FileFormat;
import forage.launcher.output.Rows;
import forage.launcher.script.Arguments;
import forage.launcher.script.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** An index in a local file. */
final class GivenIndex {
  static final Option<String> ENCODING =
      Option.text("indexEncoding", "UTF-8", "The encoding of the given index's file.");
  static final Option<String> DELIMITER =
      Option.text("indexDelimiter", "", "What separates the cells of the given index's file.");

  /** The flags that say how the file is read. */
  static final List<Option<?>> OPTIONS =
      List.of(SparseOptions.INDEX_KEY_COLUMN, SparseOptions.INDEX_ID_COLUMN, ENCODING, DELIMITER);

  private final String path;
  private final IndexFile file;

  /** Opens the file. Keys that it holds as plain text are read as the data's type, if they fit. */
  GivenIndex(String path, Arguments arguments, DataType dataKeyType) {
    String keys = arguments.get(SparseOptions.INDEX_KEY_COLUMN);
    String ids = arguments.get(SparseOptions.INDEX_ID_COLUMN);
    this.path = path;
    this.file =
        UsageException.checking(
            () -> {
              TableOptions format = format(arguments, ENCODING, DELIMITER);
              return new IndexFile(
                  Table.open(TableFiles.local(path), format, List.of(keys, ids)),
                  keys,
                  ids,
                  dataKeyType);
            });
  }

  /** How a second file is read, which the flags for the main input do not describe. */
  static TableOptions format(
      Arguments arguments, Option<String> encoding, Option<String> delimiter) {
    return TableOptions.parse(
        TableOptions.ENCODING.name() + "=" + arguments.text(encoding),
        TableOptions.DELIMITER.name() + "=" + arguments.text(delimiter));
  }

  /** The columns of an index whose keys have this type. */
  static List<Column> columns(DataType keyType) {
    return List.of(new Column("key", keyType), new Column("key_id", DataType.BIGINT));
  }

  DataType keyType() {
    return file.columns().get(0).type();
  }

  /**
   * Finds a fault before the engine starts, and can name its line. It holds the index in memory.
   */
  void check() {
    file.check();
  }

  /** Makes this the job's given index. */
  void stage(Job job, Source source) {
    job.session().summary().add("keys in", job.stage(source, rows()), path);
    useUsualColumns(job);
  }

  /** Makes a copy of this the file of the function's {@code index} option. */
  void stageFile(Job job) {
    Path copy = job.session().scratch("index");
    try (Writer out = Files.newBufferedWriter(copy)) {
      job.session().summary().add("keys in", FileFormat.JSONL.write(rows(), out), path);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    job.set(SparseOptions.INDEX, copy.toString());
    useUsualColumns(job);
  }

  private static void useUsualColumns(Job job) {
    job.set(SparseOptions.INDEX_KEY_COLUMN, "");
    job.set(SparseOptions.INDEX_ID_COLUMN, "");
  }

  private Rows rows() {
    return new Rows(
        columns(keyType()),
        action -> {
          try (RowCursor cursor = file.read()) {
            while (cursor.next()) {
              action.accept(Arrays.asList(cursor.get(0), cursor.get(1)));
            }
          }
        });
  }
}
