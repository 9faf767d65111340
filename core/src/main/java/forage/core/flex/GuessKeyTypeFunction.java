package forage.core.flex;

import forage.core.flex.keys.VerticaGuess;
import forage.core.function.Call;
import forage.core.function.Definition;
import forage.core.function.ScalarFunction;
import forage.core.function.Signature;
import forage.core.value.DataType;
import forage.core.value.ValueReader;
import org.jspecify.annotations.Nullable;

/** The last step of Vertica's recipe: a type from a key's largest type_oid and length. */
public final class GuessKeyTypeFunction implements ScalarFunction {
  public static final Definition<ScalarFunction> DEFINITION =
      Definition.scalar(
          Signature.of("guess_key_type", "GuessKeyType", "Guesses a key's type, as Vertica does.")
              .argument("type_oid", "an integer", type -> type.kind().isInteger())
              .argument("length", "an integer", type -> type.kind().isInteger())
              .options(VerticaGuess.MULTIPLIER)
              .returns(
                  "varchar(n) or long varchar(n) for type_oid 116, long varbinary(n) for 199, and"
                      + " otherwise null."),
          GuessKeyTypeFunction::new);

  private final ValueReader typeOids;
  private final ValueReader lengths;
  private final VerticaGuess guess;

  private GuessKeyTypeFunction(Call call) {
    typeOids = call.argument(0);
    lengths = call.argument(1);
    guess = new VerticaGuess(call.options());
  }

  @Override
  public DataType resultType() {
    return DataType.STRING;
  }

  @Override
  public @Nullable Object evaluate(@Nullable Object[] arguments) {
    Object typeOid = arguments[0];
    Object length = arguments[1];
    if (typeOid == null || length == null || typeOids.isNull(typeOid) || lengths.isNull(length)) {
      return null;
    }
    return guess.of(typeOids.asLong(typeOid), lengths.asLong(length));
  }
}
