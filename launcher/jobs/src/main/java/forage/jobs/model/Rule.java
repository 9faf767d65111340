package forage.jobs.model;

import forage.jobs.parameter.Condition;

/**
 * Arguments that a job refuses.
 *
 * @param inWorkflow whether the job's workflow refuses them too
 */
public record Rule(Condition broken, String message, boolean inWorkflow) {}
