/**
 * The one streaming walk, which turns a record into flattened keys and their values. {@link
 * forage.core.flex.record.RecordReader} is the way in. It knows nothing of types or of the keys
 * table.
 */
package forage.core.flex.record;
