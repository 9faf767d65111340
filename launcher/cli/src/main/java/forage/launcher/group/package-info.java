/** The commands for cogroup, which stage local files for their jobs. */
package forage.launcher.group;
