package forage.core.flex;

import forage.core.ForageException;
import forage.core.flex.keys.Drift;
import forage.core.flex.keys.KeysFormat;
import forage.core.flex.keys.KeysTable;
import forage.core.function.Call;
import forage.core.function.Definition;
import forage.core.function.Signature;
import forage.core.function.TableFunction;
import forage.core.options.Option;
import forage.core.value.Column;
import forage.core.value.ValueReader;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The drift from an approved keys table to a newer one. */
public final class FlexDiffFunction implements TableFunction {
  /** What happens when a value no longer fits its approved type. */
  public enum OnBreak {
    REPORT,
    ERROR
  }

  public static final Option<OnBreak> ON_BREAK =
      Option.choice(
          "onBreak", OnBreak.REPORT, "Drift that breaks is only reported, or stops the job.");

  public static final Definition<TableFunction> DEFINITION =
      Definition.table(
          Signature.of("flex_diff", "FlexDiff", "Reports the drift from an approved keys table.")
              .argument("old", KeysFormat.WANTS, KeysFormat::accepts)
              .argument("new", KeysFormat.WANTS, KeysFormat::accepts)
              .options(ON_BREAK)
              .returns(
                  "A row for each key that differs: key_name, drift, old_type, new_type and breaks."
                      + " The drifts does_not_fit and may_not_fit break; new, absent, first_values"
                      + " and narrower pass."),
          FlexDiffFunction::new);

  private static final int SHOWN = 5;

  private final ValueReader oldTables;
  private final ValueReader newTables;
  private final boolean stops;

  private FlexDiffFunction(Call call) {
    oldTables = call.argument(0);
    newTables = call.argument(1);
    stops = call.options().get(ON_BREAK) == OnBreak.ERROR;
  }

  @Override
  public List<Column> columns() {
    return Drift.ROW.fields();
  }

  @Override
  public void process(@Nullable Object[] arguments, Rows out) {
    KeysTable approved = KeysFormat.read(oldTables, arguments[0]);
    KeysTable newer = KeysFormat.read(newTables, arguments[1]);
    if (approved == null || newer == null) {
      return;
    }
    List<Drift> drifts = Drift.between(approved, newer);
    if (stops) {
      refuseBreaks(drifts.stream().filter(Drift::breaks).collect(Collectors.toList()));
    }
    drifts.forEach(drift -> out.add(drift.toRow()));
  }

  private static void refuseBreaks(List<Drift> breaking) {
    if (!breaking.isEmpty()) {
      throw new ForageException(
          "the drift breaks "
              + (breaking.size() == 1 ? "1 key: " : breaking.size() + " keys: ")
              + breaking.stream()
                  .limit(SHOWN)
                  .map(Drift::toString)
                  .collect(Collectors.joining("; "))
              + (breaking.size() > SHOWN ? "; and more" : "")
              + ". Mend the data, or approve wider types with flex_merge.");
    }
  }
}
