/** Byte strings and their packed collections. Depends on nothing else in Forage but its error. */
package forage.core.bytes;
