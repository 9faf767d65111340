/** The jobs and commands for semi-structured records. */
package forage.launcher.flex;
