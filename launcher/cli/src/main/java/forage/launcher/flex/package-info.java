/** The commands for semi-structured records, which stage local files for their jobs. */
package forage.launcher.flex;
