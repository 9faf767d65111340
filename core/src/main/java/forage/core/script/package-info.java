/**
 * Puts users' text into HiveQL and Pig Latin so that it stays text. It depends on no engine.
 *
 * <pre>{@code
 * "SELECT " + HiveText.identifier(column) + ", " + HiveText.literal(key)
 *     + " FROM " + HiveText.table("db.events")
 * "DEFINE Tuple forage.pig.FlexTuple(" + PigText.literal(columns) + ");"
 * "out = my_macro(rows, " + PigText.macroArgument(delimiter) + ");"
 * }</pre>
 *
 * <p>Any text can be a literal or a comment. A name that a language cannot hold is refused.
 */
package forage.core.script;
