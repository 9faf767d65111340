package forage.jobs.model;

import forage.jobs.parameter.Condition;
import forage.jobs.script.Generator;
import forage.jobs.script.Language;
import java.util.Optional;

/**
 * One of a job's shipped scripts.
 *
 * @param when the arguments for which a workflow takes it, unless they chose an earlier one
 */
public record Variant(
    Language language, String name, Generator generator, Optional<Condition> when) {}
