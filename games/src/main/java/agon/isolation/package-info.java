/**
 * Isolation: every square landed on stays blocked, and the last seat that can move wins. {@link
 * agon.isolation.IsolationState} has the rules, on top of a {@link agon.isolation.Movement} that knows how queens or
 * knights move.
 */
@NullMarked
package agon.isolation;

import org.jspecify.annotations.NullMarked;
