package forage.launcher.script;

/**
 * A Hive query whose rows go to a table.
 *
 * @param ctes what follows {@code WITH}, or nothing. Hive wants it in front of the INSERT.
 * @param shape a query with the same names and types of columns, from which a missing table is made
 */
public record Query(String ctes, String select, String shape) {
  /** A SELECT without its semicolon, filled in as by {@link Layout#fill}. */
  public static Query of(String template, String... parts) {
    String select = Layout.fill(template, parts);
    return new Query("", select, select);
  }

  /** This query with common table expressions: {@code a AS (...), b AS (...)}. */
  public Query with(String template, String... parts) {
    return new Query(Layout.fill(template, parts), select, shape);
  }

  /** Spares the script a second copy of a long query. The shape cannot use the CTEs. */
  public Query shapedLike(String template, String... parts) {
    return new Query(ctes, select, Layout.fill(template, parts));
  }

  String withClause() {
    return ctes.isEmpty() ? "" : "WITH " + ctes + "\n";
  }

  String shapeWithClause() {
    return shape.equals(select) ? withClause() : "";
  }
}
