/** The algorithms for sparse rows. */
package forage.core.sparse;
