package forage.core.group;

import static java.util.stream.Collectors.toList;

import forage.core.ForageException;
import forage.core.function.Counter;
import forage.core.value.Column;
import forage.core.value.DataType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A cogroup whose mappings and keys are checked against its inputs' types. */
public final class Cogroup {
  private final List<InputPlan> inputs;
  private final int[] innerInputs;
  private final KeyType keyType;
  private final List<Output> outputs = new ArrayList<>();
  private final Counter groupsSkipped;

  /** Checks the spec against the inputs. {@code counters} gives the counter of a name. */
  public Cogroup(CogroupSpec spec, List<Input> given, Function<String, Counter> counters) {
    List<String> names = given.stream().map(Input::name).collect(toList());
    spec.checkInputs(names);
    inputs = given.stream().map(input -> new InputPlan(spec, input)).collect(toList());
    innerInputs =
        IntStream.range(0, names.size()).filter(i -> spec.isInner(names.get(i))).toArray();
    keyType = new KeyType(spec, inputs);
    groupsSkipped = counters.apply("GROUPS_WITHOUT_INNER_INPUT_SKIPPED");
    Counter badValues = spec.nullsBadValues() ? counters.apply("BAD_VALUES_NULLED") : null;
    for (Mapping mapping : spec.mappings()) {
      for (int input = 0; input < names.size(); input++) {
        try {
          if (mapping.source().isOf(names.get(input))) {
            outputs.add(output(mapping, input, inputs.get(input), keyType, badValues));
          }
        } catch (ForageException e) {
          throw mapping.blame(e);
        }
      }
    }
  }

  private static Output output(
      Mapping mapping, int input, InputPlan plan, KeyType keyType, @Nullable Counter badValues) {
    int part = plan.keyPartOf(mapping);
    if (part >= 0) {
      return new Output(
          mapping,
          group -> group.keyPart(part),
          new Conversion(mapping, keyType.part(part), false, badValues));
    }
    int measure = plan.measures().stream().map(Measure::mapping).collect(toList()).indexOf(mapping);
    boolean list = mapping.function() == Mapping.Function.EMPTY;
    return new Output(
        mapping,
        group -> group.input(input).result(measure),
        new Conversion(mapping, plan.measures().get(measure).type(), list, badValues));
  }

  /** A struct with one field for each mapping. */
  public DataType resultType() {
    return DataType.struct(
        outputs.stream()
            .map(output -> new Column(output.mapping.name(), output.conversion.resultType()))
            .collect(toList()));
  }

  public KeyType keyType() {
    return keyType;
  }

  public GroupState newState() {
    return new GroupState(inputs, keyType.codec());
  }

  /** A group's plain values, or null if it lacks an inner input. */
  public @Nullable List<@Nullable Object> result(GroupState group) {
    for (int input : innerInputs) {
      if (!group.input(input).hasRows()) {
        groupsSkipped.add(1);
        return null;
      }
    }
    @Nullable Object[] row = new Object[outputs.size()];
    for (int i = 0; i < row.length; i++) {
      Output output = outputs.get(i);
      try {
        row[i] = output.conversion.apply(output.source.read(group));
      } catch (ForageException e) {
        throw group.blame(output.mapping.blame(e));
      }
    }
    return Arrays.asList(row);
  }

  private interface Source {
    @Nullable Object read(GroupState group);
  }

  private static final class Output {
    final Mapping mapping;
    final Source source;
    final Conversion conversion;

    Output(Mapping mapping, Source source, Conversion conversion) {
      this.mapping = mapping;
      this.source = source;
      this.conversion = conversion;
    }
  }
}
