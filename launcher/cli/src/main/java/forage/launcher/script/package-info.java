/**
 * Writes a job's script from its parameters. The same code yields the script for given values and
 * the shipped one, whose parameters are left open. Depends only on {@code forage.core}.
 *
 * <p>A parameter is a core {@code Option}. A script asks for it in the form that it needs, and gets
 * the quoted value or a variable. The header of an open script lists what was asked for.
 *
 * <pre>{@code
 * final class CountScripts implements Generator {
 *   static final Option<String> KEY = Option.text("keyColName", "", "The column to count by.");
 *
 *   public String pig(Arguments arguments) {
 *     PigScript script = new PigScript(arguments, "Counts the rows of each key.");
 *     script.define("Count", "forage.pig.Count", script.options(LIMIT));
 *     script.load("rows", Source.MAIN);
 *     script.add("counts = FOREACH (GROUP rows BY %s) GENERATE group, Count(rows);",
 *         script.identifier(KEY));
 *     script.store("counts", Sink.MAIN);
 *     return script.text();
 *   }
 *
 *   public String hive(Arguments arguments) {
 *     HiveScript script = new HiveScript(arguments, "Counts the rows of each key.");
 *     String key = script.identifier(KEY);
 *     script.write(Sink.MAIN, Query.of("SELECT %s, %s AS n\nFROM %s\nGROUP BY %s",
 *         key, Layout.call("count_of", List.of(key), script.options(LIMIT)),
 *         script.readWhere(Source.MAIN), key));
 *     return script.text();
 *   }
 * }
 *
 * new CountScripts().shipped("count");   // pig/count.pig and hive/count.hql, for a JobFamily
 * }</pre>
 *
 * <p>Registering the jar and the functions, the resource settings, the checks of partitions and the
 * lifecycle are added by the script itself.
 */
package forage.launcher.script;
