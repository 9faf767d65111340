package forage.benchmark;

/** One way of doing a job. */
sealed interface Way permits ScriptWay, LauncherWay {
  /** The name of a job's last way, if that does the least work that the job can. */
  String START_UP = "start-up";

  String name();

  /** How many of each output row's first cells must equal those of the job's first way. */
  int cells();
}
