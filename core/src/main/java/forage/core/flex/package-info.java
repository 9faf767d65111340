/**
 * The functions for semi-structured records, one to a class. They read records through {@code
 * flex.record}, and keys tables through {@code flex.keys}.
 */
package forage.core.flex;
