/** The algorithms for external tables. */
package forage.core.join;
