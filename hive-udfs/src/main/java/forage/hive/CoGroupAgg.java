package forage.hive;

import forage.core.function.Aggregation;
import forage.core.function.Definition;
import forage.core.group.GroupFunctions;
import forage.hive.internal.Help;
import forage.hive.internal.HiveAggregateUdf;
import org.apache.hadoop.hive.ql.exec.Description;

/** {@code cogroup_agg}: a COGROUP for Hive, over a UNION ALL of tagged inputs. */
@Description(name = "cogroup_agg", value = Help.COGROUP_AGG, extended = Help.COGROUP_AGG_DETAILS)
public final class CoGroupAgg extends HiveAggregateUdf {
  private static final long serialVersionUID = 1L;

  @Override
  protected Definition<Aggregation<?>> definition() {
    return GroupFunctions.COGROUP_AGG;
  }
}
