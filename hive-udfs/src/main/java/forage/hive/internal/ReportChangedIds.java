package forage.hive.internal;

import forage.core.function.Definition;
import forage.core.function.ScalarFunction;
import forage.core.sparse.ChangedIds;
import org.apache.hadoop.hive.ql.exec.Description;

/** Counts, and warns of, the ids that a job script is about to change. */
@Description(
    name = "forage_changed_ids",
    value = Help.FORAGE_CHANGED_IDS,
    extended = Help.FORAGE_CHANGED_IDS_DETAILS)
public final class ReportChangedIds extends HiveScalarUdf {
  @Override
  protected Definition<ScalarFunction> definition() {
    return ChangedIds.DEFINITION;
  }
}
