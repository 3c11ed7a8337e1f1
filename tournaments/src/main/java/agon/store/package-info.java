/** The SQLite file. It holds definitions and finished matches, and every statistic is derived from those. */
@NullMarked
package agon.store;

import org.jspecify.annotations.NullMarked;
