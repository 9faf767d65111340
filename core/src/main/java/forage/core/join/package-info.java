/**
 * Joins each row to a table in files. {@link forage.core.join.ExternalJoin} is the function; the
 * table is packed into pages, on the heap or in a mapped file, and found by a hash index. Depends
 * on {@code table} for the files, and on {@code function}, {@code options}, {@code value} and
 * {@code bytes}.
 */
package forage.core.join;
