/** The jobs that write and read sparse rows. */
package forage.jobs.sparse;
