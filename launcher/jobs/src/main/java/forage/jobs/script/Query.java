package forage.jobs.script;

import static java.util.stream.Collectors.joining;

import forage.core.publish.JobTable.Content;
import java.util.List;
import java.util.Optional;

/**
 * A Hive query whose rows go to a table.
 *
 * @param shape a query with the same names and types of columns, from which a missing table is made
 * @param names the columns' names as a column list, unless only Hive can tell them
 */
public record Query(String select, String shape, Content holds, Optional<Value> names) {
  /** A SELECT without its semicolon, filled in as by {@link Layout#fill}. */
  public static Query of(String template, String... parts) {
    String select = Layout.fill(template, parts);
    return new Query(select, select, Content.ROWS, Optional.empty());
  }

  /** Spares the script a second copy of a long query. */
  public Query shapedLike(String template, String... parts) {
    return new Query(select, Layout.fill(template, parts), holds, names);
  }

  public Query holding(Content content) {
    return new Query(select, shape, content, names);
  }

  /** This query with the names of its columns, each part being a column list. */
  public Query named(List<Value> parts) {
    String list = parts.stream().map(Value::text).collect(joining(", "));
    return new Query(
        select, shape, holds, Optional.of(new Value(list, parts.stream().anyMatch(Value::open))));
  }

  public Query named(Value... parts) {
    return named(List.of(parts));
  }
}
