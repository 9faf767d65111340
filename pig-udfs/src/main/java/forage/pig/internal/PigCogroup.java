package forage.pig.internal;

import static java.util.Collections.emptyList;
import static java.util.Collections.nCopies;
import static java.util.Collections.singletonList;

import forage.core.function.Environment;
import forage.core.group.Cogroup;
import forage.core.group.CogroupSpec;
import forage.core.group.GroupState;
import forage.core.group.Input;
import forage.core.value.DataType;
import forage.core.value.Kind;
import forage.core.value.ValueReader;
import java.util.List;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/**
 * A planned cogroup, in Pig's terms. Its result is a tuple; but with inner inputs it is a bag of
 * one tuple or none, since only an empty bag makes FLATTEN drop a row.
 */
public final class PigCogroup {
  private final Cogroup cogroup;
  private final ValueReader keys;
  private final boolean mayDropGroups;
  private final PigWriter writer;

  PigCogroup(CogroupSpec spec, ValueReader keys, List<Input> inputs, Environment environment) {
    this.cogroup = new Cogroup(spec, inputs, environment::counter);
    this.keys = keys;
    this.mayDropGroups = spec.hasInnerInputs();
    DataType row = cogroup.resultType();
    this.writer = PigWriter.of(mayDropGroups ? DataType.array(row) : row);
    cogroup.keyType().checkMatches(keys.type());
  }

  FieldSchema resultField() {
    return writer.field(null);
  }

  GroupState newGroup(@Nullable Object key) {
    Object plain = keys.plainOrNull(key);
    GroupState group = cogroup.newState();
    if (keys.type().kind() != Kind.STRUCT) {
      group.setKey(singletonList(plain));
    } else {
      group.setKey(plain == null ? nCopies(keys.type().fields().size(), null) : (List<?>) plain);
    }
    return group;
  }

  @Nullable Object result(GroupState group) {
    Object row = cogroup.result(group);
    if (mayDropGroups) {
      return writer.write(row == null ? emptyList() : singletonList(row));
    }
    return writer.write(row);
  }
}
