/**
 * The short texts that name a game or an agent, such as {@code isolation:size=5x5}: one parser, typed options with
 * defaults, and messages that say what was meant.
 */
@NullMarked
package agon.spec;

import org.jspecify.annotations.NullMarked;
