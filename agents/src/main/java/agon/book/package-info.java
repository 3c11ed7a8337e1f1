/** Opening books: moves worked out ahead of time, by the solver or by a long search. */
@NullMarked
package agon.book;

import org.jspecify.annotations.NullMarked;
