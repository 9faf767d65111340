/**
 * Forage's functions for Pig. Each class only names a definition in {@code forage.core}; the bases
 * in {@code forage.pig.internal} drive it. Pig finds a varargs constructor only when it has
 * arguments to pass, so each class has an empty one too.
 */
package forage.pig;
