/** Connect Four on bitboards, with the threat analysis that lets the solver prove its positions quickly. */
@NullMarked
package agon.connect4;

import org.jspecify.annotations.NullMarked;
