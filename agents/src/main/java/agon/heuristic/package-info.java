/** The named heuristics of Isolation and tic-tac-toe. Each is a formula that a user could have typed. */
@NullMarked
package agon.heuristic;

import org.jspecify.annotations.NullMarked;
