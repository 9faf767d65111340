/**
 * A job's parameters, the tables that they name, and their values in one call. Depends only on
 * {@code forage.core}.
 */
package forage.jobs.parameter;
