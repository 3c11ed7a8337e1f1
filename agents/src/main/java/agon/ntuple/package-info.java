/**
 * N-tuple networks (Lucas, 2008), for {@code eval=ntuple} and {@code agon train}. A network values a position as a sum
 * of weights, each of which a small group of cells looks up. It learns them by playing against itself.
 */
@NullMarked
package agon.ntuple;

import org.jspecify.annotations.NullMarked;
