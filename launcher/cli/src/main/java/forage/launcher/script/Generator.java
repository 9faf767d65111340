package forage.launcher.script;

import java.util.Map;

/** Writes one job in both languages. */
public interface Generator {
  String pig(Arguments arguments);

  String hive(Arguments arguments);

  /** Both scripts with their parameters left open, by their path below {@code scripts}. */
  default Map<String, String> shipped(String name) {
    return Map.of(
        "pig/" + name + ".pig", pig(Arguments.open()),
        "hive/" + name + ".hql", hive(Arguments.open()));
  }
}
