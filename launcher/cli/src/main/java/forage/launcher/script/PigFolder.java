package forage.launcher.script;

import static java.util.stream.Collectors.joining;

import forage.core.script.PigText;
import java.util.List;

/** An output folder of Pig's, which is written under another name and then moved into place. */
record PigFolder(Value target, Value pending) {
  /** The start of the empty file's name that records the lifecycle. Loaders skip such names. */
  private static final String LIFECYCLE_MARKER = "_LIFECYCLE_";

  boolean isReplaceable() {
    return target.open() || PigText.isBarePath(target.text());
  }

  /** Where STORE puts the rows. */
  Value written() {
    return isReplaceable() ? pending : target;
  }

  /** The commands that remove what a killed run left. */
  static String clear(List<PigFolder> folders) {
    return folders.stream()
        .map(folder -> "rmf " + folder.pending.text() + ";")
        .collect(joining("\n"));
  }

  /** The commands that run the script's jobs and move their outputs into place. */
  static String replace(List<PigFolder> folders, Value lifecycle) {
    // Grunt goes on after a failed job, which has removed its output. A failed command stops it.
    return "-- Nothing is replaced unless every job succeeded.\nexec;\n"
        + folders.stream().map(f -> "fs -test -d " + f.pending.text() + ";").collect(joining("\n"))
        + "\n\n-- The rm fails on a folder of partitions, rather than delete them.\n"
        + folders.stream().map(folder -> folder.move(lifecycle)).collect(joining("\n\n"));
  }

  private String move(Value lifecycle) {
    String marker =
        lifecycle.text().isEmpty()
            ? ""
            : "fs -touchz " + pending.text() + "/" + LIFECYCLE_MARKER + lifecycle.text() + ";\n";
    return marker
        + """
        fs -mkdir -p %1$s;
        fs -rm -f %1$s/?*;
        rmf %1$s;
        fs -mv %2$s %1$s;\
        """
            .formatted(target.text(), pending.text());
  }
}
