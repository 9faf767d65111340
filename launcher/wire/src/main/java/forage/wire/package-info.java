/**
 * What passes between the launcher and an engine's JVM: messages over a pipe, and rows in staged
 * files. Depends on the JDK and the engine's Hadoop alone, so that Forage's functions reach an
 * engine only through the jar that a script registers.
 */
package forage.wire;
