package forage.core.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;

/** The formats of a table's files. */
public enum TableKind {
  /** Whichever the file's extension or first bytes show. */
  AUTO,
  CSV("csv"),
  TSV("tsv", "tab"),
  /** Hive's default text: no header, no quotes, Ctrl-A between cells, and {@code \N} for null. */
  HIVE,
  /** JSON objects one after another, on a line each or not, or in one array. */
  JSONL("jsonl", "ndjson", "json"),
  PARQUET("parquet", "parq"),
  ORC("orc");

  private static final int HEAD_BYTES = 4096;
  private static final Pattern HIVE_PART = Pattern.compile("\\d{6}_\\d+(_copy_\\d+)?");

  /** An ORC file's first stream follows its magic, and is not text as in a header "ORCID,name". */
  private static final Pattern ORC_START =
      Pattern.compile("ORC[^\\n]{0,64}[\\x00\\x02-\\x08]|ORC\\n");

  private static final Pattern JSON_START =
      Pattern.compile("(\u00ef\u00bb\u00bf)?\\s*(\\[\\s*)?\\{");

  @SuppressWarnings("ImmutableEnumChecker") // Never changed, and never handed out.
  private final List<String> extensions;

  TableKind(String... extensions) {
    this.extensions = Arrays.asList(extensions);
  }

  /** Whether files of this kind declare their columns' types. */
  public boolean isTyped() {
    return this == PARQUET || this == ORC;
  }

  /**
   * The kind of a file. Text of no other kind is read as CSV, which finds its own delimiter.
   *
   * @param hasSchema whether the call names the columns, without which no text is Hive's by name
   */
  static TableKind of(TableFile file, boolean hasSchema) throws IOException {
    String name = file.unpackedName().toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
    for (TableKind kind : values()) {
      if (kind.extensions.stream().anyMatch(extension -> name.endsWith("." + extension))) {
        return kind;
      }
    }
    String head;
    try (InputStream in = file.openContent()) {
      byte[] bytes = new byte[HEAD_BYTES];
      head = new String(bytes, 0, IOUtils.read(in, bytes), ISO_8859_1);
    }
    if (head.startsWith("PAR1\u0015")) {
      return PARQUET;
    } else if (ORC_START.matcher(head).lookingAt()) {
      return ORC;
    } else if (head.indexOf('\u0001') >= 0 || (hasSchema && HIVE_PART.matcher(name).matches())) {
      return HIVE;
    }
    return JSON_START.matcher(head).lookingAt() ? JSONL : CSV;
  }
}
