/** Loads the jars that {@code --plugin} names. */
@NullMarked
package agon.plugin;

import org.jspecify.annotations.NullMarked;
