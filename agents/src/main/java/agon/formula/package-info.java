/**
 * Heuristics that users type, such as {@code own_moves - 2*opp_moves}. A formula is parsed, never run as code, and
 * becomes a tree of method handles that the JVM compiles as it would the same sum written in Java.
 */
@NullMarked
package agon.formula;

import org.jspecify.annotations.NullMarked;
