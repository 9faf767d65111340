/**
 * What every Pig function stands on, and the functions that only Forage's own macros and scripts
 * call. Not public API. Depends on {@code forage.core} and Pig.
 */
package forage.pig.internal;
