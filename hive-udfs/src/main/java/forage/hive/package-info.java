/**
 * Forage's functions for Hive and Spark SQL. Each class only names a definition in {@code
 * forage.core}; the bases in {@code forage.hive.internal} drive it.
 */
package forage.hive;
