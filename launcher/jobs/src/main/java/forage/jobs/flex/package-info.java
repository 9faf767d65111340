/** The jobs for semi-structured records. */
package forage.jobs.flex;
