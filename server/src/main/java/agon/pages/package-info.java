/**
 * The web pages: their files, and the data under {@code /data} that they draw. The same paths under {@code /live} are
 * WebSockets that push it as it changes. The pages' own code is in this package's resources, under {@code web}.
 */
@NullMarked
package agon.pages;

import org.jspecify.annotations.NullMarked;
