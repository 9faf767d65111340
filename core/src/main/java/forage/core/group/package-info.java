/**
 * Cogroup: aggregates the rows that several inputs have for one key.
 *
 * <p>{@link forage.core.group.CogroupSpec} is what the user wrote, and {@link
 * forage.core.group.Cogroup} is that, checked against the inputs' types. A group's state is one
 * state per input, each of which is one {@code Partial} per mapping, so an input can be aggregated
 * where the others are unknown. It depends on no other family of functions.
 */
package forage.core.group;
