/** Elo ratings with honest intervals, from one joint Bradley-Terry fit. */
@NullMarked
package agon.rating;

import org.jspecify.annotations.NullMarked;
