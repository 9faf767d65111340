/**
 * Options: each is declared once, and its parsing, errors and help come from that declaration.
 * Depends on {@code forage.core.value}.
 */
package forage.core.options;
