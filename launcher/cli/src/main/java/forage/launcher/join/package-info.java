/** The jobs and commands for external tables. */
package forage.launcher.join;
