package forage.launcher.stage;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import forage.core.script.HiveText;
import forage.core.script.PigText;
import forage.core.value.Column;
import forage.core.value.DataType;
import forage.wire.LineDecoder;
import forage.wire.Struct;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A folder of rows on their way into an engine or out of it. Values are plain, as {@link
 * forage.core.value.Kind} lists them. An input is filled through {@link #writer}. For an output,
 * name a folder that does not exist yet, since Pig stores into no other.
 */
public record StagedTable(Path folder, List<Column> columns) {
  /** Pig's function for {@code STORE ... USING}. It keeps the types that the relation has. */
  public static final String PIG_STORER = "forage.runner.pig.StagedStorer()";

  /** Hive's clause for a table or for {@code INSERT OVERWRITE DIRECTORY}. */
  public static final String HIVE_FORMAT =
      "ROW FORMAT SERDE 'forage.runner.hive.StagedSerDe' STORED AS TEXTFILE";

  public StagedTable {
    folder = folder.toAbsolutePath();
    columns = List.copyOf(columns);
  }

  /** Opens one new part file. The engines split a large one by themselves. */
  public StagedWriter writer() {
    return new StagedWriter(folder, columns, 1);
  }

  /** Writes rows, dealt in turn to several part files. */
  public StagedTable write(Iterable<? extends List<? extends @Nullable Object>> rows, int parts) {
    try (StagedWriter writer = new StagedWriter(folder, columns, parts)) {
      rows.forEach(writer::write);
    }
    return this;
  }

  /** Streams the rows back as the columns' types, in the order of the part files' names. */
  public void forEachRow(Consumer<List<@Nullable Object>> action) {
    forEachStoredRow(folder, row -> action.accept(Conformance.row(columns, row)));
  }

  public List<List<@Nullable Object>> rows() {
    List<List<@Nullable Object>> rows = new ArrayList<>();
    forEachRow(rows::add);
    return rows;
  }

  /** Streams a folder's rows with the types that the engine gave them. */
  public static void forEachStoredRow(Path folder, Consumer<Struct> action) {
    try (Stream<Path> files = Files.walk(folder)) { // Hive gives each arm of a union a sub-folder.
      for (Path part : files.filter(file -> isPart(folder, file)).sorted().toList()) {
        try (BufferedReader lines = Files.newBufferedReader(part, ISO_8859_1)) {
          lines.lines().map(LineDecoder::decode).forEach(action);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static boolean isPart(Path folder, Path file) {
    for (Path name : folder.relativize(file)) {
      if (name.toString().startsWith(".") || name.toString().startsWith("_")) {
        return false;
      }
    }
    return Files.isRegularFile(file);
  }

  /** The folder, unquoted, as both engines take it. */
  public String location() {
    return folder.toString();
  }

  /** Pig's function for {@code LOAD ... USING}. An {@code AS} clause names the columns. */
  public String pigLoader() {
    String schema =
        IntStream.range(0, columns.size())
            .mapToObj(i -> "c" + i + ":" + columns.get(i).type().pigName())
            .collect(joining(","));
    return "forage.runner.pig.StagedLoader(" + PigText.literal(schema) + ")";
  }

  /** What goes between the brackets of {@code AS (...)}, if Pig allows the columns' names. */
  public String pigSchema() {
    return columns.stream()
        .map(column -> column.name() + ":" + column.type().pigName())
        .collect(joining(", "));
  }

  /**
   * The statements that declare this table to Hive, to read or to {@code INSERT OVERWRITE}, in
   * place of any table of that name. It is temporary, which spares the metastore's slow start.
   */
  public String hiveDdl(String name) {
    String table = HiveText.identifier(name);
    return "DROP TABLE IF EXISTS %s;\nCREATE TEMPORARY EXTERNAL TABLE %s (%s)\n%s LOCATION %s;\n"
        .formatted(
            table, table, hiveFields(columns, " "), HIVE_FORMAT, HiveText.literal(location()));
  }

  private static String hiveFields(List<Column> fields, String separator) {
    return fields.stream()
        .map(field -> HiveText.identifier(field.name()) + separator + hiveType(field.type()))
        .collect(joining(", "));
  }

  private static String hiveType(DataType type) {
    return switch (type.kind()) {
      case NULL -> "string";
      case DECIMAL -> type.precision() == 0 ? "decimal(38,18)" : type.toString();
      case ARRAY -> "array<" + hiveType(type.element()) + ">";
      case MAP -> "map<" + hiveType(type.key()) + "," + hiveType(type.element()) + ">";
      case STRUCT -> "struct<" + hiveFields(type.fields(), ":") + ">";
      default -> type.toString();
    };
  }
}
