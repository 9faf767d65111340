package forage.hive;

import forage.core.function.Definition;
import forage.core.function.TableFunction;
import forage.core.join.JoinFunctions;
import forage.hive.internal.TableUdf;

/**
 * {@code join_external}: the rows of a table in files that match a key.
 *
 * <pre>
 * SELECT f.origin, a.city
 * FROM flights f
 * LATERAL VIEW join_external(origin, '/data/airports.csv', 'onExt=iata', 'columnsExt=city') a;
 * -- ABE  Allentown
 * </pre>
 */
public final class JoinExternal extends TableUdf {
  @Override
  protected Definition<TableFunction> definition() {
    return JoinFunctions.JOIN_EXTERNAL;
  }
}
