package forage.pig.internal;

import static java.util.stream.Collectors.joining;

import forage.core.ForageException;
import forage.core.group.CogroupSpec;
import forage.core.group.GroupFunctions;
import forage.core.group.GroupState;
import forage.core.group.Input;
import forage.core.value.NestedReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.apache.pig.impl.util.UDFContext;
import org.jspecify.annotations.Nullable;

/**
 * Drives a cogroup over a COGROUP's key and bags.
 *
 * <p>A subclass may declare itself an Accumulator. Pig then cuts a group into batches across all
 * its inputs, so in any one batch any bag may be empty. It is not Algebraic, since Pig runs no
 * combiner for a COGROUP.
 */
public abstract class CoGroupUdf extends ForageUdf<Object, PigCogroup> {
  private static final String ALIASES = "forage.aliases";

  /** Tells this call from the script's others, in the client and in the tasks alike. */
  private String site = "";

  private @Nullable GroupState group;

  protected CoGroupUdf(String... strings) {
    super(strings);
  }

  /** The fields of an input's records, given those of its bag. */
  protected abstract List<FieldSchema> recordFields(List<FieldSchema> bagFields);

  /** Adds one tuple of an input's bag. */
  protected abstract void take(GroupState group, int input, Tuple tuple);

  /** The key of the group that these arguments belong to. */
  @Nullable Object keyOf(Tuple batch) {
    return PigReaders.field(batch, 0);
  }

  @Override
  protected final String name() {
    return GroupFunctions.COGROUP_AGG.signature().name();
  }

  @Override
  protected final PigCogroup plan(List<FieldSchema> arguments) {
    try {
      List<FieldSchema> bags = arguments.subList(Math.min(1, arguments.size()), arguments.size());
      if (bags.isEmpty()
          || arguments.get(0).type == DataType.BAG
          || bags.stream().anyMatch(bag -> bag.type != DataType.BAG)) {
        throw wrongCall(arguments);
      }
      CogroupSpec spec = CogroupSpec.parse(strings());
      List<String> names = spec.inputNames().orElseGet(() -> writtenAliases(bags));
      if (names.size() != bags.size()) {
        throw new ForageException(
            "option inputNames must name each of the " + bags.size() + " bags, not " + names + ".");
      }
      List<Input> inputs = new ArrayList<>();
      for (int i = 0; i < bags.size(); i++) {
        inputs.add(input(names.get(i), recordFields(PigReaders.bagFields(bags.get(i)))));
      }
      return new PigCogroup(spec, PigReaders.of(arguments.get(0)), inputs, environment());
    } catch (ForageException e) {
      throw e.at(name());
    }
  }

  /**
   * The bags' aliases as the script wrote them. Pig's optimizer renames a bag when it moves a
   * FILTER or a LIMIT, so those of the call's first planning are kept, and travel with the job.
   */
  private List<String> writtenAliases(List<FieldSchema> bags) {
    Properties call = UDFContext.getUDFContext().getUDFProperties(getClass(), new String[] {site});
    if (!call.containsKey(ALIASES)) {
      if (bags.stream().anyMatch(bag -> bag.alias == null || bag.alias.startsWith("macro_"))) {
        throw new ForageException(
            "a bag that is projected, or made in a macro, has lost its alias. Name the bags in"
                + " order, as in 'inputNames=pets,friends'.");
      }
      call.setProperty(ALIASES, bags.stream().map(bag -> bag.alias).collect(joining(",")));
    }
    return Arrays.asList(call.getProperty(ALIASES).split(","));
  }

  @Override
  public final void setUDFContextSignature(String signature) {
    site = signature;
  }

  private static ForageException wrongCall(List<FieldSchema> arguments) {
    return new ForageException(
        "it takes a COGROUP's key and then its bags, as in Agg(group, pets, friends), not "
            + new Schema(arguments)
            + ". Mappings go to the constructor, in a DEFINE.");
  }

  /** Fields keep their full names, which are all that tells apart the two sides of a JOIN. */
  private static Input input(String name, List<FieldSchema> fields) {
    List<String> names = new ArrayList<>();
    fields.forEach(
        field -> names.add(field.alias == null ? "col" + (names.size() + 1) : field.alias));
    return new Input(
        name,
        NestedReader.struct(
            names, PigReaders.of(fields), (tuple, i) -> PigReaders.field((Tuple) tuple, i)));
  }

  @Override
  protected final FieldSchema result(PigCogroup call) {
    return call.resultField();
  }

  public final void accumulate(Tuple batch) {
    if (group == null) {
      group = planned().newGroup(keyOf(batch));
    }
    try {
      for (int input = 0; input < batch.size() - 1; input++) {
        DataBag bag = (DataBag) PigReaders.field(batch, input + 1);
        if (bag != null) {
          for (Tuple tuple : bag) {
            take(group, input, tuple);
          }
        }
      }
    } catch (ForageException e) {
      throw e.at(name());
    }
  }

  public final @Nullable Object getValue() {
    PigCogroup call = planned();
    try {
      return call.result(group == null ? call.newGroup(null) : group);
    } catch (ForageException e) {
      throw e.at(name());
    }
  }

  public final void cleanup() {
    group = null;
  }

  @Override
  public final @Nullable Object exec(Tuple input) {
    try {
      accumulate(input);
      return getValue();
    } finally {
      cleanup();
    }
  }
}
