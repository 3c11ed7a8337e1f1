/** The sequential probability ratio test, which stops a comparison as soon as the evidence allows. */
@NullMarked
package agon.sprt;

import org.jspecify.annotations.NullMarked;
