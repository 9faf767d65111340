/**
 * Runs scripts on an embedded Pig or Hive. Each engine has a child JVM and a class path of its own,
 * and loads Forage from the packaged jar as a cluster would. Depends on {@code forage.core} and
 * {@code forage.wire}, and on no engine's classes.
 */
package forage.launcher.engine;
