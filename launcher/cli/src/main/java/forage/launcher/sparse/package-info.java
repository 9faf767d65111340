/** The commands for sparse rows, which stage local files for their jobs. */
package forage.launcher.sparse;
