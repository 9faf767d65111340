package forage.jobs.script;

/** Writes one job's data statements, in both languages. */
public interface Generator {
  /** The sentences that open the script's header. */
  String purpose();

  void pig(PigScript script);

  void hive(HiveScript script);
}
