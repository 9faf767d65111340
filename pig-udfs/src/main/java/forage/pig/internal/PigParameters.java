package forage.pig.internal;

import static forage.core.ForageException.printable;
import static forage.core.ForageException.quote;

import forage.core.ForageException;
import forage.core.publish.JobTable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.pig.impl.PigContext;

/**
 * Pig cuts an unquoted {@code -p} value at an equals sign or a space, and says nothing. So {@code
 * ds=2024-03-01} arrives as {@code ds}, and each day would replace the last.
 */
final class PigParameters {
  private PigParameters() {}

  /** Refuses a run to which a parameter came shorter than it was given. */
  static void requireUncut(PigContext pig) throws IOException {
    Map<String, String> given = new HashMap<>();
    for (String parameter : pig.getParams() == null ? new ArrayList<String>() : pig.getParams()) {
      String[] sides = parameter.split("=", 2);
      given.put(sides[0].trim(), sides[sides.length - 1].trim());
    }
    Map<String, String> received = pig.getPreprocessorContext().getParamVal();
    given.forEach(
        (name, value) -> {
          String arrived = received.getOrDefault(name, value);
          if (!arrived.isEmpty() && value.startsWith(arrived) && !value.equals(arrived)) {
            throw new ForageException(
                String.format(
                    "Pig cut %s to %s. Put the value in quotes that reach Pig: -p \"%1$s='%s'\"",
                    name, quote(arrived), printable(value)));
          }
        });
  }

  /** The folders of a table's partition, which must lie below the table and be more than a name. */
  static int levels(JobTable table) {
    String partition = table.options().find(JobTable.PARTITION).orElse("");
    if (partition.isEmpty()) {
      return 0;
    }
    String[] levels = partition.replaceFirst("/$", "").split("/", -1);
    if (partition.matches("[A-Za-z]\\w*")
        || !Stream.of(levels).allMatch(level -> level.matches("[^=._][^=]*(=.+)?"))) {
      throw new ForageException(
          String.format(
              "%s is no partition, which is written name=value[/name=value]. Pig cuts a value at its"
                  + " equals sign unless quotes reach it: -p \"outputTablePartition='ds=2024-03-01'\"",
              quote(partition)));
    }
    return levels.length;
  }
}
