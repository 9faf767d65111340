package forage.pig;

import forage.core.group.GroupState;
import forage.pig.internal.CoGroupUdf;
import java.util.List;
import org.apache.pig.Accumulator;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;

/**
 * Aggregates the bags of a COGROUP, with one mapping for each column of the result. An input's name
 * is its bag's alias, unless the option {@code inputNames} gives another.
 *
 * <pre>
 * DEFINE Agg forage.pig.CoGroupAgg('by=pets.owner,friends.friend', 'owner=EMPTY(pets.owner)',
 *     'age=AVG(pets.age):int', 'student=EMPTY(friends.student)');
 * out = FOREACH (COGROUP pets BY owner, friends BY friend)
 *     GENERATE FLATTEN(Agg(group, pets, friends));
 * -- (Alice,17,{(Cindy),(Mark)})
 * </pre>
 *
 * <p>With {@code inner}, put a FILTER between a FLATTEN of this function and a LIMIT: Pig's LIMIT
 * counts each dropped group as a row, and so gives too few.
 */
public final class CoGroupAgg extends CoGroupUdf implements Accumulator<Object> {
  public CoGroupAgg() {}

  public CoGroupAgg(String... mappingsAndOptions) {
    super(mappingsAndOptions);
  }

  @Override
  protected List<FieldSchema> recordFields(List<FieldSchema> bagFields) {
    return bagFields;
  }

  @Override
  protected void take(GroupState group, int input, Tuple tuple) {
    group.add(input, tuple);
  }
}
