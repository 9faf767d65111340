package forage.core.flex;

import forage.core.flex.keys.KeysFormat;
import forage.core.flex.keys.KeysTable;
import forage.core.flex.keys.ViewText;
import forage.core.function.Call;
import forage.core.function.Definition;
import forage.core.function.ScalarFunction;
import forage.core.function.Signature;
import forage.core.value.DataType;
import forage.core.value.ValueReader;
import org.jspecify.annotations.Nullable;

/** The text of a view, for a keys table. */
public final class FlexViewFunction implements ScalarFunction {
  public static final Definition<ScalarFunction> DEFINITION =
      Definition.scalar(
          Signature.of("flex_view", "FlexView", "Writes the script that shows keys as columns.")
              .argument("keys", KeysFormat.WANTS, KeysFormat::accepts)
              .options(ViewText.OPTIONS)
              .returns(
                  "HiveQL or Pig Latin that calls flex_tuple, and hands on the options for reading"
                      + " records. Null if there are no keys."),
          FlexViewFunction::new);

  private final ValueReader tables;
  private final ViewText text;

  private FlexViewFunction(Call call) {
    tables = call.argument(0);
    text = new ViewText(call.options());
  }

  @Override
  public DataType resultType() {
    return DataType.STRING;
  }

  @Override
  public @Nullable Object evaluate(@Nullable Object[] arguments) {
    KeysTable keys = KeysFormat.read(tables, arguments[0]);
    return keys == null || keys.rows().isEmpty() ? null : text.write(keys);
  }
}
