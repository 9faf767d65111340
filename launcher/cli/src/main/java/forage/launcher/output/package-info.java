/**
 * Results as files, which appear whole or not at all, or as a table on the terminal. Depends only
 * on {@code forage.core}.
 */
package forage.launcher.output;
