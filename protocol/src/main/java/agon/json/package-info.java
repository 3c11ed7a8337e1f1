/** The one JSON configuration that messages, reports and commands share. */
@NullMarked
package agon.json;

import org.jspecify.annotations.NullMarked;
