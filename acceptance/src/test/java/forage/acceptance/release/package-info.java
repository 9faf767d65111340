/** Holds today's build to what earlier releases left in {@code acceptance/releases}. */
package forage.acceptance.release;
