/** The jobs and commands for cogroup. */
package forage.launcher.group;
