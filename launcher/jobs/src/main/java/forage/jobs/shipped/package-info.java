/** The list of all jobs, and the files under {@code scripts} that are written from it. */
package forage.jobs.shipped;
