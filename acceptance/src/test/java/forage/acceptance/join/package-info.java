/** The external join, on both engines. */
@NullMarked
package forage.acceptance.join;

import org.jspecify.annotations.NullMarked;
