package forage.launcher.sparse;

import forage.launcher.JobFamily;
import forage.launcher.script.Arguments;
import forage.launcher.script.Generator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The jobs that write and read sparse rows. */
public final class SparseJobs implements JobFamily {
  @Override
  public List<Class<?>> commands() {
    return List.of(
        TripleToKvCommand.class,
        KvToTripleCommand.class,
        TableToKvCommand.class,
        KvToTableCommand.class,
        KvToLibsvmCommand.class,
        FeatureMapCommand.class);
  }

  /** The plain name is each engine's path that needs no {@code workDir}. */
  @Override
  public Map<String, String> shippedScripts() {
    Map<String, String> scripts = new HashMap<>(KvToTripleCommand.SCRIPTS.shipped("kv_to_triple"));
    scripts.putAll(new TableToKvScripts().shipped("table_to_kv"));
    scripts.putAll(KvToTableCommand.SCRIPTS.shipped("kv_to_table"));
    scripts.putAll(new LibsvmScripts(new Labels(/* keepsIds= */ false)).shipped("kv_to_libsvm"));
    scripts.putAll(
        new LibsvmScripts(new Labels(/* keepsIds= */ true)).shipped("kv_to_libsvm_with_ids"));
    scripts.putAll(new FeatureMapScripts().shipped("feature_map"));
    scripts.putAll(
        new TripleScripts(IndexMode.HASHED, /* joins= */ false)
            .shipped("triple_to_kv" + IndexMode.HASHED.suffix()));
    for (IndexMode mode : List.of(IndexMode.NEW, IndexMode.APPEND, IndexMode.FIXED)) {
      String name = "triple_to_kv" + mode.suffix();
      Generator joining = new TripleScripts(mode, /* joins= */ true);
      Generator lookingUp = new TripleScripts(mode, /* joins= */ false);
      scripts.put("pig/" + name + ".pig", lookingUp.pig(Arguments.open()));
      scripts.put("pig/" + name + "_join.pig", joining.pig(Arguments.open()));
      scripts.put("hive/" + name + ".hql", joining.hive(Arguments.open()));
      scripts.put("hive/" + name + "_lookup.hql", lookingUp.hive(Arguments.open()));
    }
    return scripts;
  }
}
