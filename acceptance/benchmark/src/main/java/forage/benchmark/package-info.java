/** Times the jobs beside the built-in ways. */
package forage.benchmark;
