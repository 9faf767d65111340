package forage.launcher.stage;

import forage.wire.LineEncoder;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Fills a part file of a {@link StagedTable}. */
public final class StagedWriter implements AutoCloseable {
  private static final int BUFFER_BYTES = 1 << 16;

  private final UnaryOperator<List<? extends @Nullable Object>> conformance;
  private final IntConsumer growth;
  private final OutputStream file;
  private final LineEncoder encoder = new LineEncoder();
  private long count;

  StagedWriter(
      Path folder,
      int part,
      UnaryOperator<List<? extends @Nullable Object>> conformance,
      IntConsumer growth) {
    this.conformance = conformance;
    this.growth = growth;
    try {
      Path path =
          Files.createDirectories(folder).resolve(String.format(Locale.ROOT, "part-%05d", part));
      file =
          new BufferedOutputStream(
              Files.newOutputStream(path, StandardOpenOption.CREATE_NEW), BUFFER_BYTES);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** As {@link StagedTable#writer}, for a caller that answers for its values' types. */
  public static StagedWriter ofAnyValues(Path folder, IntConsumer growth) {
    return new StagedWriter(folder, 0, row -> row, growth);
  }

  /** Adds a row, which must have a value or null for every column. */
  public void write(List<? extends @Nullable Object> row) {
    try {
      growth.accept(encoder.writeLine(conformance.apply(row), file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    count++;
  }

  /** How many rows have been written. */
  public long count() {
    return count;
  }

  @Override
  public void close() {
    try {
      file.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
