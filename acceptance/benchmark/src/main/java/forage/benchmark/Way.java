package forage.benchmark;

/** One way of doing a job. */
sealed interface Way permits ScriptWay, LauncherWay {
  String name();

  /** How many of each output row's first cells must equal those of the job's first way. */
  int cells();
}
