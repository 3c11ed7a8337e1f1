/** Judges the moves of a finished match, by proof or by search. {@link agon.review.Review} is the way in. */
@NullMarked
package agon.review;

import org.jspecify.annotations.NullMarked;
