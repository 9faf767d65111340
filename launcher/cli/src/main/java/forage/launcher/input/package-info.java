/**
 * Types a user's table and stages it for an engine. Depends on {@code forage.core} and on the
 * launcher's {@code stage}.
 */
package forage.launcher.input;
