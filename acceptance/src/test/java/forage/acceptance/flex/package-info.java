/** The keys of semi-structured records, on both engines. */
@NullMarked
package forage.acceptance.flex;

import org.jspecify.annotations.NullMarked;
