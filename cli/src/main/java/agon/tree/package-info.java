/** The game {@code tree}, whose positions are written out in a file, as in the figures of a textbook. */
@NullMarked
package agon.tree;

import org.jspecify.annotations.NullMarked;
