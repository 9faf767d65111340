package forage.jobs.script;

import static forage.core.ForageException.quote;
import static java.util.Objects.requireNonNullElse;

import forage.core.ForageException;
import forage.core.publish.JobTable;
import forage.core.script.PigText;
import forage.jobs.parameter.Arguments;
import forage.jobs.parameter.Partition;
import forage.jobs.parameter.Sink;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Pig's loader and storer for Hive's tables. They name no folder, and publish by themselves. */
final class Hcatalog {
  private static final Pattern LOADER = Pattern.compile("[\\w.]*\\bHCatLoader\\b.*");
  private static final Pattern STORER =
      Pattern.compile("([\\w.]*\\bHCatStorer)\\s*(?:\\(\\s*(.*?)\\s*\\))?");

  private Hcatalog() {}

  static boolean loads(String loader) {
    return LOADER.matcher(loader).matches();
  }

  /** The FILTER's condition that reads one partition. */
  static String condition(Partition partition) {
    return partition.print(
        " AND ", (name, value) -> PigText.identifier(name) + " == " + PigText.literal(value));
  }

  /** The call's storer with the partition as its argument, if it is HCatalog's. */
  static Optional<String> storer(Sink sink, Arguments arguments) {
    Matcher storer = STORER.matcher(arguments.text(sink.storer()));
    if (!storer.matches()) {
      return Optional.empty();
    } else if (arguments.has(JobTable.LIFECYCLE)) {
      throw new ForageException("Pig cannot record a lifecycle through HCatStorer. Leave it out.");
    }
    String own = requireNonNullElse(storer.group(2), "");
    if (arguments.has(sink.partition()) && !own.isEmpty()) {
      throw new ForageException(
          "the output partition becomes HCatStorer's argument, so give it none of its own.");
    }
    String strings =
        arguments
            .find(sink.partition())
            .map(partition -> PigText.literal(partition.print(",", Hcatalog::level)))
            .orElse(own);
    return Optional.of(
        "forage.pig.internal.PlainNames('%s'%s)"
            .formatted(storer.group(1), strings.isEmpty() ? "" : ", " + strings));
  }

  private static String level(String name, String value) {
    if (value.contains(",") || value.contains("=")) {
      throw new ForageException("HCatStorer cannot take the value " + quote(value) + ".");
    }
    return name + "=" + value;
  }
}
