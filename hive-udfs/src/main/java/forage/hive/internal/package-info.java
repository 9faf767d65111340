/**
 * What every Hive function stands on. Not public API. Depends on {@code forage.core} and Hive.
 *
 * <p>Hive copies functions into its plans with Kryo, so whatever a function makes while it is
 * initialized is transient.
 */
package forage.hive.internal;
