/** Code that a class hands in to a running server: taking it as versions, testing each one, and showing it to its author. */
@NullMarked
package agon.upload;

import org.jspecify.annotations.NullMarked;
