package forage.core.group;

import static java.util.Objects.requireNonNull;

import forage.core.ForageException;
import forage.core.function.Aggregation;
import forage.core.function.Call;
import forage.core.function.Definition;
import forage.core.function.Signature;
import forage.core.value.DataType;
import forage.core.value.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Aggregates one input of a cogroup, apart from the others. It has no result of its own: its packed
 * states go to {@link GroupState#merge}.
 */
public final class OneInput implements Aggregation<InputState> {
  /** Not in the catalogue. It shares its name with the function that users know. */
  public static final Definition<Aggregation<?>> DEFINITION =
      Definition.aggregate(
          Signature.of(
                  GroupFunctions.COGROUP_AGG.signature().name(),
                  "CoGroupPack",
                  "Aggregates one input of a cogroup.")
              .argument("record", "a tuple", type -> type.kind() == Kind.STRUCT)
              .constant("input", "the input's name")
              .repeated("mapping", Mapping.SYNTAX)
              .options(CogroupSpec.OPTIONS)
              .returns("Nothing."),
          OneInput::new);

  private final InputPlan plan;

  private OneInput(Call call) {
    plan =
        new InputPlan(
            new CogroupSpec(call.repeated(), call.options()),
            new Input(call.constant(0), call.argument(0)));
  }

  @Override
  public DataType resultType() {
    return DataType.NULL;
  }

  @Override
  public InputState newState() {
    return plan.newState();
  }

  @Override
  public void add(InputState state, @Nullable Object[] arguments) {
    Object record = requireNonNull(arguments[0]);
    try {
      state.add(record);
    } catch (ForageException e) {
      throw KeyType.blame(plan.keyOf(record), e);
    }
  }

  @Override
  public @Nullable Object result(InputState state) {
    return null;
  }
}
