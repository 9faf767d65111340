/**
 * A job as data. Its flags, scripts, workflow and documentation are all made from a {@link
 * forage.jobs.model.Job}. Depends on {@code parameter} and {@code script}.
 */
package forage.jobs.model;
