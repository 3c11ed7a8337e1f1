/** Code that someone handed in: reading it safely, keeping it by its fingerprint, and building it in the sandbox. */
@NullMarked
package agon.submission;

import org.jspecify.annotations.NullMarked;
