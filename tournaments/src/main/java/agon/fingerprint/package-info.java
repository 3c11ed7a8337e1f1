/** Tells one version of an entrant from another, so that two different players are never rated as one. */
@NullMarked
package agon.fingerprint;

import org.jspecify.annotations.NullMarked;
