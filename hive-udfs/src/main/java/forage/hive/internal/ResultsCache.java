package forage.hive.internal;

import forage.core.ForageException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.QueryState;
import org.apache.hadoop.hive.ql.metadata.Hive;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.session.SessionState;

/**
 * Hive's cache of query results, which notices a change to a table but not one to a side file.
 *
 * <p>Marking a function as not deterministic is no way out: Hive ignores the mark on an aggregate,
 * and it would hinder the planning of the calls that read no file.
 */
final class ResultsCache {
  private static final String ENABLED = "hive.query.results.cache.enabled";

  private ResultsCache() {}

  /** Keeps the query that is being planned out of the cache. Hive decides that after planning. */
  static void leaveOut(SessionState session) {
    // Hive 2 and Spark have no such setting, and no cache.
    if (session.getConf().get(ENABLED) == null) {
      return;
    }
    try {
      settingsOfQuery(session).setBoolean(ENABLED, false);
    } catch (ReflectiveOperationException | HiveException e) {
      if (session.getConf().getBoolean(ENABLED, false)) {
        throw new ForageException(
            "Hive might cache this result and miss a change to the file. Set "
                + ENABLED
                + "=false.",
            e);
      }
    }
  }

  /** Each query has a copy of the session's settings. Before Hive 4 only its client shows them. */
  private static Configuration settingsOfQuery(SessionState session)
      throws ReflectiveOperationException, HiveException {
    Object query;
    try {
      query =
          SessionState.class
              .getMethod("getQueryState", String.class)
              .invoke(session, session.getConf().get("hive.query.id"));
    } catch (NoSuchMethodException e) {
      query = null;
    }
    return query == null ? Hive.get(false).getConf() : ((QueryState) query).getConf();
  }
}
