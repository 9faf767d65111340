package forage.launcher.flex;

import forage.launcher.JobFamily;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The jobs for semi-structured records. */
public final class FlexJobs implements JobFamily {
  @Override
  public List<Class<?>> commands() {
    return List.of(
        KeysCommand.class,
        TableCommand.class,
        ViewCommand.class,
        FeatureCommand.class,
        DiffCommand.class,
        MergeCommand.class);
  }

  @Override
  public Map<String, String> shippedScripts() {
    Map<String, String> scripts = new HashMap<>();
    scripts.putAll(FeatureCommand.SCRIPTS.shipped("record_to_triple"));
    scripts.putAll(new KeysScripts().shipped("flex_keys"));
    scripts.putAll(TableCommand.SCRIPTS.shipped("flex_table"));
    scripts.putAll(new DiffScripts(/* stops= */ true).shipped("flex_diff"));
    scripts.putAll(new MergeScripts().shipped("flex_merge"));
    return scripts;
  }
}
