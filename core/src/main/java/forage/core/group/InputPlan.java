package forage.core.group;

import forage.core.ForageException;
import forage.core.value.DataType;
import forage.core.value.ValueReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One input's share of a cogroup. It needs nothing of the others, so a mapper can run it alone. */
final class InputPlan {
  private final Input input;
  private final int[] keyFields;
  private final ValueReader[] keyReaders;
  private final List<Measure> measures = new ArrayList<>();

  InputPlan(CogroupSpec spec, Input input) {
    this.input = input;
    List<ColumnRef> keys = spec.keysOf(input.name());
    keyFields = new int[keys.size()];
    keyReaders = new ValueReader[keys.size()];
    for (int part = 0; part < keyFields.length; part++) {
      try {
        keyFields[part] = input.indexOf(keys.get(part).column().orElse("*"));
      } catch (ForageException e) {
        throw e.at("option by");
      }
      keyReaders[part] = input.records().fieldReader(keyFields[part]);
    }
    for (Mapping mapping : spec.mappingsOf(input.name())) {
      try {
        if (keyPartOf(mapping) < 0) {
          measures.add(new Measure(mapping, input, spec.listLimit()));
        }
      } catch (ForageException e) {
        throw mapping.blame(e);
      }
    }
  }

  InputState newState() {
    return new InputState(measures);
  }

  String name() {
    return input.name();
  }

  List<Measure> measures() {
    return measures;
  }

  /** The part of the key that one of this input's mappings stands for, or -1. */
  int keyPartOf(Mapping mapping) {
    if (mapping.function() == Mapping.Function.EMPTY) {
      int field = mapping.source().column().map(input::indexOf).orElse(-1);
      for (int part = 0; part < keyFields.length; part++) {
        if (keyFields[part] == field) {
          return part;
        }
      }
    }
    return -1;
  }

  int keyLength() {
    return keyFields.length;
  }

  DataType keyType(int part) {
    return keyReaders[part].type();
  }

  /** The plain values of a record's key columns. */
  List<@Nullable Object> keyOf(Object record) {
    @Nullable Object[] key = new Object[keyFields.length];
    for (int part = 0; part < key.length; part++) {
      key[part] =
          unsignedZero(
              keyReaders[part].plainOrNull(input.records().field(record, keyFields[part])));
    }
    return Arrays.asList(key);
  }

  /** -0.0 and 0.0 are one key, whichever of them a group's first record has. */
  private static @Nullable Object unsignedZero(@Nullable Object part) {
    if (part instanceof Double) {
      return (Double) part + 0.0;
    } else if (part instanceof Float) {
      return (Float) part + 0.0f;
    }
    return part;
  }
}
