/**
 * Fits the free weights of a spec by playing matches. A tuning is a stored tournament: candidates play its early
 * fixtures, and its entrants, the winner and the start, play the last ones on openings that no candidate saw.
 */
@NullMarked
package agon.tuning;

import org.jspecify.annotations.NullMarked;
