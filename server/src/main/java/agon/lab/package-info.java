/**
 * What the pages ask of games and agents: positions, mistakes in formulas, races and search trees. Looking is free.
 * Work that takes the agents' time is bounded, and needs the admin token unless the server is on loopback.
 */
@NullMarked
package agon.lab;

import org.jspecify.annotations.NullMarked;
