/**
 * What games on a rectangle of squares share: names of squares, symmetries, positions written as rows, and sets of
 * squares held as the bits of two words.
 */
@NullMarked
package agon.grid;

import org.jspecify.annotations.NullMarked;
