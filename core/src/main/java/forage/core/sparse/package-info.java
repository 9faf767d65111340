/**
 * Sparse rows: triples to KV text and back, and the key index. {@link
 * forage.core.sparse.SparseFunctions} lists the functions, and {@link
 * forage.core.sparse.TriplePacker} starts the block shuffle. Reads index files through {@code
 * forage.core.table}.
 */
package forage.core.sparse;
