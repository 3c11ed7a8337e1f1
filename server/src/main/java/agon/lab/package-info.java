/**
 * What the pages ask of games and agents: positions, mistakes in formulas, races, search trees and reviews. Looking is
 * free. Work that takes the agents' time is bounded, and shared fairly among those who ask for it.
 */
@NullMarked
package agon.lab;

import org.jspecify.annotations.NullMarked;
