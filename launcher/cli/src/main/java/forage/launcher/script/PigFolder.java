package forage.launcher.script;

import static java.util.stream.Collectors.joining;

import forage.core.script.PigText;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * An output folder of Pig's, which is written under another name and then moved into place.
 *
 * @param target the table's folder, or its partition's
 */
record PigFolder(Value table, Value target, Value pending) {
  /** The start of the empty file's name that records the lifecycle. Loaders skip such names. */
  private static final String LIFECYCLE_MARKER = "_LIFECYCLE_";

  boolean isReplaceable() {
    return target.open() || PigText.isBarePath(target.text());
  }

  /** Where STORE puts the rows. */
  Value written() {
    return isReplaceable() ? pending : target;
  }

  /** The statement that refuses overlapping folders, which only an open script can be given. */
  static String check(List<PigFolder> outputs, List<Value> kept) {
    if (outputs.stream().noneMatch(folder -> folder.target.open())) {
      return "";
    }
    List<String> folders =
        Stream.concat(outputs.stream().flatMap(f -> Stream.of(f.pending, f.target)), kept.stream())
            .map(folder -> "'" + folder.text() + "'")
            .toList();
    return "checked_folders = LOAD 'nothing' USING "
        + Layout.call("forage.pig.internal.FolderCheck", folders, List.of())
        + ";";
  }

  /** The commands that remove what a killed run left. */
  static String clear(List<PigFolder> folders) {
    String removal = each(folders, folder -> "rmf " + folder.pending.text() + ";");
    if (folders.stream().noneMatch(folder -> folder.target.open())) {
      return removal;
    }
    return "-- SET fails on a path with a space in it, which rmf would take for two paths.\n"
        + each(folders, folder -> "SET forage.output " + folder.target.text() + ";")
        + "\n"
        + removal;
  }

  /** The commands that run the script's jobs and move their outputs into place. */
  static String replace(List<PigFolder> folders, Value lifecycle) {
    // Grunt goes on after a failed job, which has removed its output. A failed command stops it.
    return "-- Nothing is replaced unless every job succeeded.\nexec;\n"
        + each(folders, folder -> "fs -test -d " + folder.pending.text() + ";")
        + "\n\n-- The rm fails on a folder of partitions, rather than delete them.\n"
        + folders.stream().map(folder -> folder.move(lifecycle)).collect(joining("\n\n"));
  }

  private static String each(List<PigFolder> folders, Function<PigFolder, String> command) {
    return folders.stream().map(command).collect(joining("\n"));
  }

  private String move(Value lifecycle) {
    // An empty name would make the target start at the root. On its own it fails this command.
    String named =
        table.open() && !table.equals(target) ? "fs -mkdir -p " + table.text() + ";\n" : "";
    String marker =
        lifecycle.text().isEmpty()
            ? ""
            : "fs -touchz " + pending.text() + "/" + LIFECYCLE_MARKER + lifecycle.text() + ";\n";
    // Hadoop's own -mv refuses the final slash that an empty partition leaves.
    return marker
        + named
        + """
        fs -mkdir -p %1$s;
        fs -rm -f %1$s/?*;
        rmf %1$s;
        mv %2$s %1$s;
        fs -test -d %1$s;\
        """
            .formatted(target.text(), pending.text());
  }
}
