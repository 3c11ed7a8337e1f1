/** The agents of a first course in game search, each as the books give it, so that its work can be checked by hand. */
@NullMarked
package agon.textbook;

import org.jspecify.annotations.NullMarked;
