/** The algorithms for cogroup. */
package forage.core.group;
