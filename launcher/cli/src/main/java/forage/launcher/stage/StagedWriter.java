package forage.launcher.stage;

import forage.core.value.Column;
import forage.wire.LineEncoder;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Fills a {@link StagedTable}. */
public final class StagedWriter implements AutoCloseable {
  private static final int BUFFER_BYTES = 1 << 16;

  private final List<Column> columns;
  private final List<OutputStream> parts = new ArrayList<>();
  private final LineEncoder encoder = new LineEncoder();
  private long count;

  StagedWriter(Path folder, List<Column> columns, int partCount) {
    this.columns = columns;
    try {
      Files.createDirectories(folder);
      for (int i = 0; i < partCount; i++) {
        Path part = folder.resolve(String.format(Locale.ROOT, "part-%05d", i));
        OutputStream file = Files.newOutputStream(part, StandardOpenOption.CREATE_NEW);
        parts.add(new BufferedOutputStream(file, BUFFER_BYTES));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Adds a row, which must have a value of the right type, or null, for every column. */
  public void write(List<? extends @Nullable Object> row) {
    OutputStream part = parts.get((int) (count % parts.size()));
    try {
      part.write(encoder.encode(Conformance.row(columns, row)));
      part.write('\n');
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
      for (OutputStream part : parts) {
        part.close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
