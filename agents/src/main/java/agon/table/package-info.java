/** Memory of positions already searched: by hash for play, and by exact key for proofs. */
@NullMarked
package agon.table;

import org.jspecify.annotations.NullMarked;
