/** The commands for external tables, which stage local files for their jobs. */
package forage.launcher.join;
