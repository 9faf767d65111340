/** The algorithms for semi-structured records. */
package forage.core.flex;
