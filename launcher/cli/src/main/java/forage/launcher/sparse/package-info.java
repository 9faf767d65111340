/** The jobs and commands for sparse rows. */
package forage.launcher.sparse;
