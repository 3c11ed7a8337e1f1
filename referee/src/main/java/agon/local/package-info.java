/** Playing matches on this machine: a bounded number at once, with agents that share the cores fairly. */
@NullMarked
package agon.local;

import org.jspecify.annotations.NullMarked;
