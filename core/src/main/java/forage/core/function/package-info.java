/**
 * What a function is, apart from any engine: its declared signature, the checked call, and the
 * three shapes that an engine adapter can drive. Depends on {@code options}, {@code state}, {@code
 * table} and {@code value}.
 */
package forage.core.function;
