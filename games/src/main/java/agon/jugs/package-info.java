/** Water jugs: measure out an amount by filling, emptying and pouring jugs that have no marks. */
@NullMarked
package agon.jugs;

import org.jspecify.annotations.NullMarked;
