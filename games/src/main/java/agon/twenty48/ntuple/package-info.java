/** The design of 2048's n-tuple network, which predicts how many more slides a game will last. */
@NullMarked
package agon.twenty48.ntuple;

import org.jspecify.annotations.NullMarked;
