/**
 * An embedded Pig, as the launcher's child JVM. Depends on Pig, Hadoop and {@code forage.wire}, and
 * never on Forage's functions.
 */
package forage.runner.pig;
