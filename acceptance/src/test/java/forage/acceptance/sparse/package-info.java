/** Sparse rows on both engines. */
@NullMarked
package forage.acceptance.sparse;

import org.jspecify.annotations.NullMarked;
