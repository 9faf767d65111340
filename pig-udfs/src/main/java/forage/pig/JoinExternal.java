package forage.pig;

import forage.core.join.JoinFunctions;
import forage.pig.internal.PigTableUdf;

/**
 * The rows of a table in files that match a key, as a bag. A key of several parts is a tuple.
 *
 * <pre>
 * DEFINE Airport forage.pig.JoinExternal('/data/airports.csv', 'onExt=iata', 'columnsExt=city');
 * joined = FOREACH flights GENERATE origin, FLATTEN(Airport(origin));
 * -- (ABE,Allentown)
 * </pre>
 *
 * <p>Put a FILTER between a FLATTEN of this function and a LIMIT: Pig's LIMIT counts each empty bag
 * as a row, and so gives too few.
 */
public final class JoinExternal extends PigTableUdf {
  public JoinExternal() {
    super(JoinFunctions.JOIN_EXTERNAL);
  }

  public JoinExternal(String... pathAndOptions) {
    super(JoinFunctions.JOIN_EXTERNAL, pathAndOptions);
  }
}
