/** What Windows does in its own way, and Java leaves to the program: command lines, the console and process trees. */
@NullMarked
package agon.windows;

import org.jspecify.annotations.NullMarked;
