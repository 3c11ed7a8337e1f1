/** Matches in and out of Agon: the lines of {@code export}, and the files that {@code rate} reads. */
@NullMarked
package agon.exchange;

import org.jspecify.annotations.NullMarked;
