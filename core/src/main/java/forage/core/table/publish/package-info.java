/**
 * The one way in which an output takes the place of an earlier one, on any Hadoop file system.
 * Depends on {@code forage.core.publish}.
 */
package forage.core.table.publish;
