package forage.hive;

import forage.core.function.Aggregation;
import forage.core.function.Definition;
import forage.core.group.GroupFunctions;
import forage.hive.internal.AggregateUdf;
import forage.hive.internal.Help;
import org.apache.hadoop.hive.ql.exec.Description;

/**
 * {@code cogroup_agg}: a COGROUP for Hive, over a UNION ALL of tagged inputs.
 *
 * <pre>
 * SELECT k, cogroup_agg(input, named_struct('pets.age', age, 'friends.student', student),
 *                       'age=AVG(pets.age):int', 'student=EMPTY(friends.student)')
 * FROM (SELECT owner k, 'pets' input, age, NULL student FROM pets
 *       UNION ALL SELECT friend, 'friends', NULL, student FROM friends) u
 * GROUP BY k, IF(k IS NULL, input, NULL);
 * -- Alice  {"age":17,"student":["Cindy","Mark"]}
 * </pre>
 */
@Description(name = "cogroup_agg", value = Help.COGROUP_AGG, extended = Help.COGROUP_AGG_DETAILS)
public final class CoGroupAgg extends AggregateUdf {
  private static final long serialVersionUID = 1L;

  @Override
  protected Definition<Aggregation<?>> definition() {
    return GroupFunctions.COGROUP_AGG;
  }
}
