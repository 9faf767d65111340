/** Runs what the docs and the help show. */
@NullMarked
package forage.acceptance.docs;

import org.jspecify.annotations.NullMarked;
