/** Trying a bot against the protocol, to tell its author what it gets wrong before a tournament does. */
@NullMarked
package agon.check;

import org.jspecify.annotations.NullMarked;
