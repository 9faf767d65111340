/**
 * Writes a job's script. The same code yields the script for given values and the shipped one,
 * whose parameters are left open. Depends on {@code parameter}.
 *
 * <p>A {@link forage.jobs.script.Generator} writes the data statements. It asks for each parameter
 * in the form that it needs, and gets the quoted value or a variable. The script itself adds the
 * registration, the resource settings, the checks and the publication.
 */
package forage.jobs.script;
