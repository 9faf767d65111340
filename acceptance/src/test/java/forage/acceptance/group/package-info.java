/** Cogroup on both engines: the functions, the job and the launcher's command. */
package forage.acceptance.group;
