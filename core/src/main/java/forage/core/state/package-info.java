/**
 * Partial results that merge to the same answer in any split and order. Depends on {@code
 * forage.core.bytes}.
 */
package forage.core.state;
