/** The job that joins an external table. */
package forage.jobs.join;
