/** Writes the workflows in {@code scripts/oozie} around the shipped scripts. */
package forage.launcher.oozie;
