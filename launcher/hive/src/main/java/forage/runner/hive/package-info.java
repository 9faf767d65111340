/**
 * An embedded Hive, as the launcher's child JVM. Depends on Hive, Tez, Hadoop and {@code
 * forage.wire}, and never on Forage's functions.
 */
package forage.runner.hive;
