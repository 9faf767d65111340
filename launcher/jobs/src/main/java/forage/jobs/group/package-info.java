/** The cogroup job. */
package forage.jobs.group;
