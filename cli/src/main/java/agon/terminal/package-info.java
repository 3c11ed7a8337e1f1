/** What a person at a terminal sees: boards, progress, and the effect of Ctrl-C. */
@NullMarked
package agon.terminal;

import org.jspecify.annotations.NullMarked;
