package forage.jobs.model;

import forage.core.ForageException;
import forage.core.publish.JobTable;
import forage.core.publish.OverlapRule;
import forage.core.publish.Place;
import forage.jobs.parameter.Arguments;
import forage.jobs.parameter.TableUse;
import forage.jobs.script.Generator;
import forage.jobs.script.Language;
import forage.jobs.script.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * A job: what it takes, what it reads and writes, and its text.
 *
 * @param tables with the outputs in the order in which they are published
 * @param generators chooses the text for a call's arguments
 */
public record Job(
    String name,
    String summary,
    List<JobParameter> parameters,
    List<TableUse> tables,
    List<Rule> rules,
    List<Variant> variants,
    BiFunction<Language, Arguments, Generator> generators) {

  public static JobBuilder named(String name, String summary) {
    return new JobBuilder(name, summary);
  }

  /** Refuses arguments that contradict each other. */
  public void check(Arguments arguments) {
    for (Rule rule : rules) {
      if (rule.broken().holds(arguments)) {
        throw new ForageException(rule.message());
      }
    }
  }

  /** The script for a call. Overlaps that the tables' names show are refused at once. */
  public String script(Language language, Arguments arguments) {
    OverlapRule.check(TableUse.named(tables, arguments), table -> List.of(byName(table, language)));
    return language.write(generators.apply(language, arguments), tables, arguments).text();
  }

  /** One of its scripts with the parameters left open. */
  public Script open(Variant variant) {
    return variant.language().write(variant.generator(), tables, Arguments.open());
  }

  private static Place byName(JobTable table, Language language) {
    boolean isPath = language == Language.PIG || table.role().isOpened();
    String name = isPath ? table.name() : table.name().toLowerCase(Locale.ROOT);
    List<String> steps = new ArrayList<>(List.of(isPath ? (name.startsWith("/") ? "/" : ".") : ""));
    Stream.of((name + table.path().substring(table.name().length())).split("/", -1))
        .filter(step -> !step.isEmpty())
        .forEach(steps::add);
    return new Place(table.path(), steps);
  }
}
