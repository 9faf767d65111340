package forage.launcher.output;

import forage.core.value.Column;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Rows of plain values, which are produced only as they are read. */
public record Rows(List<Column> columns, Feed feed) {
  /** Hands each row to an action. */
  @FunctionalInterface
  public interface Feed {
    void forEach(Consumer<List<@Nullable Object>> action);
  }

  public void forEach(Consumer<List<@Nullable Object>> action) {
    feed.forEach(action);
  }

  /** Each row changed into one that has these columns. */
  public Rows map(List<Column> changed, UnaryOperator<List<@Nullable Object>> change) {
    return new Rows(changed, action -> forEach(row -> action.accept(change.apply(row))));
  }
}
