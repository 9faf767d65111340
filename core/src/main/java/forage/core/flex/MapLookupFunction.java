package forage.core.flex;

import forage.core.bytes.Bytes;
import forage.core.function.Call;
import forage.core.function.Definition;
import forage.core.function.ScalarFunction;
import forage.core.function.Signature;
import forage.core.value.DataType;
import forage.core.value.Kind;
import forage.core.value.PlainReader;
import forage.core.value.ValueReader;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A map's value for a key in any case. */
public final class MapLookupFunction implements ScalarFunction {
  public static final Definition<ScalarFunction> DEFINITION =
      Definition.scalar(
          Signature.of("map_lookup", "MapLookup", "Looks a key up, in its exact case if possible.")
              .argument("map", "a map", type -> type.kind() == Kind.MAP)
              .argument("key", "a primitive value", type -> type.kind().isPrimitive())
              .returns(
                  "The value of that key. Without one, the value of the first key, by its bytes,"
                      + " that differs only in case. Otherwise null."),
          MapLookupFunction::new);

  private final ValueReader maps;
  private final ValueReader keys;
  private final ValueReader values;
  private final ValueReader wantedKeys;

  private MapLookupFunction(Call call) {
    boolean bareNull = call.argument(0).type().kind() == Kind.NULL;
    maps =
        bareNull
            ? new PlainReader(DataType.map(DataType.STRING, DataType.STRING))
            : call.argument(0);
    keys = maps.keyReader();
    values = maps.elementReader();
    wantedKeys = call.argument(1);
  }

  @Override
  public DataType resultType() {
    return values.type();
  }

  @Override
  public @Nullable Object evaluate(@Nullable Object[] arguments) {
    Object map = arguments[0];
    Object wanted = arguments[1];
    if (map == null || wanted == null || maps.isNull(map) || wantedKeys.isNull(wanted)) {
      return null;
    }
    Object value = find(maps.entries(map), wantedKeys.asText(wanted).toString());
    return value == null || values.isNull(value) ? null : values.plain(value);
  }

  private @Nullable Object find(Map<?, ?> entries, String wanted) {
    byte[] nearestKey = null;
    Object nearest = null;
    for (Map.Entry<?, ?> entry : entries.entrySet()) {
      if (keys.isNull(entry.getKey())) {
        continue;
      }
      Bytes utf8 = keys.asText(entry.getKey());
      String key = utf8.toString();
      if (key.equals(wanted)) {
        return entry.getValue();
      } else if (key.equalsIgnoreCase(wanted)
          && (nearestKey == null || Bytes.compare(utf8.copy(), nearestKey) < 0)) {
        nearestKey = utf8.copy();
        nearest = entry.getValue();
      }
    }
    return nearest;
  }
}
