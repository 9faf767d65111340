/** The command line. It holds no algorithm: it writes the scripts that a cluster runs. */
package forage.launcher;
