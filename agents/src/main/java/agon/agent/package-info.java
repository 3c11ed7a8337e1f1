/** What an agent is, what it may spend, and the catalog that turns specs into games, agents and heuristics. */
@NullMarked
package agon.agent;

import org.jspecify.annotations.NullMarked;
