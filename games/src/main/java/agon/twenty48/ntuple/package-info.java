/**
 * N-tuple networks for 2048. A network predicts the points still to come after a slide, as a sum of weights that small
 * groups of cells look up. It learns them by playing against itself.
 */
@NullMarked
package agon.twenty48.ntuple;

import org.jspecify.annotations.NullMarked;
