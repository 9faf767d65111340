/**
 * The keys table: how records make one, how two compare and merge, and the script that queries by
 * one. Depends on {@code flex.record}, {@code script}, {@code table} and {@code types}.
 */
package forage.core.flex.keys;
