/**
 * Types and values as both engines share them, and their one text form. Depends on {@code
 * forage.core.bytes} and on Jackson's number printing.
 */
package forage.core.value;
