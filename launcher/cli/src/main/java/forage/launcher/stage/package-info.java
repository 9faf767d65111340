/**
 * Typed tables in files that both embedded engines read and write without loss. Depends on {@code
 * forage.core} and {@code forage.wire}.
 */
package forage.launcher.stage;
