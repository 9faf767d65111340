package forage.core.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import forage.core.function.TestEnvironment;
import forage.core.sparse.TableToKvFunction;
import forage.core.value.Column;
import forage.core.value.DataType;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Text under Hadoop's codecs. */
class CompressedTextTest extends TableFixture {
  private static byte[] packed(String extension, String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out =
        new CompressionCodecFactory(new Configuration(false))
            .getCodec(new org.apache.hadoop.fs.Path("file" + extension))
            .createOutputStream(bytes)) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }

  @ParameterizedTest
  @ValueSource(strings = {".deflate", ".bz2", ".gz"})
  void partsAreReadPastEmptyOnes(String extension) throws IOException {
    write("t/part-00000" + extension, packed(extension, ""));
    write("t/part-00001" + extension, packed(extension, "{\"a\":\"x\"}\n"));
    write("t/part-00002" + extension, packed(extension, ""));
    write("t/part-00003", "{\"a\":\"y\"}\n");
    assertThat(read(folder.resolve("t"), List.of("a"))).containsExactly(row("x"), row("y"));
  }

  @ParameterizedTest
  @ValueSource(strings = {".deflate", ".bz2", ".gz"})
  void theNameBeforeTheCodecsTellsTheKind(String extension) throws IOException {
    Path tsv = write("t.tsv" + extension, packed(extension, "a,b\tc\n1,2\t3\n"));
    assertThat(read(tsv, List.of())).containsExactly(row("1,2", "3"));
    Path hive = write("000000_0" + extension, packed(extension, "\"x\n\\N\n"));
    assertThat(read(hive, List.of(), "schema=a")).containsExactly(row("\"x"), row((Object) null));
  }

  @ParameterizedTest
  @ValueSource(strings = {".deflate", ".bz2", ".gz"})
  void aFileThatIsCutShortIsAnError(String extension) throws IOException {
    byte[] whole = packed(extension, "a\n" + "12345\n".repeat(1000));
    Path cut = write("t.csv" + extension, Arrays.copyOf(whole, whole.length / 2));
    assertRefused(() -> read(cut, List.of("a")), "t.csv" + extension, "may be damaged");
  }

  @ParameterizedTest
  @ValueSource(strings = {".deflate", ".bz2", ".gz"})
  void anIndexOfEmptyPartsIsEmpty(String extension) throws IOException {
    Path index = write("part-00000" + extension, packed(extension, ""));
    assertThat(
            new TestEnvironment()
                .bind(
                    TableToKvFunction.DEFINITION,
                    List.of(DataType.struct(new Column("a", DataType.INT))),
                    "index=" + index,
                    "allowEmptyIndex=true",
                    "onUnknownKey=skip")
                .evaluate(new Object[] {List.of(1)}))
        .hasToString("");
  }

  @Test
  void gzipIsKnownByItsBytesAndNotByItsName() throws IOException {
    assertThat(read(write("t.csv.gz", "a\n1\n"), List.of("a"))).containsExactly(row("1"));
    assertThat(read(write("t.csv.bz2", gzip("a\n2\n")), List.of("a"))).containsExactly(row("2"));
  }

  @Test
  void aCodecWithoutItsLibraryIsNamed() throws IOException {
    Path file = write("t.csv.lz4", "some bytes");
    assertRefused(() -> read(file, List.of("a")), "t.csv.lz4", "needs a codec");
  }
}
