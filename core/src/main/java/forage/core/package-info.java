/**
 * Every algorithm, once. Nothing below this package knows Pig or Hive, and only {@code
 * forage.core.table} touches Hadoop. None of it is public API.
 */
package forage.core;
