/** Each student's private report on a tournament. */
@NullMarked
package agon.feedback;

import org.jspecify.annotations.NullMarked;
