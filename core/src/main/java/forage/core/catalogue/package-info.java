/**
 * The one list of functions, and the texts made from it. Depends on every package that defines
 * functions; none of those depends on it.
 */
package forage.core.catalogue;
