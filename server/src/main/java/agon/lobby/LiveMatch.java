package agon.lobby;

import agon.match.Setup;
import agon.match.Transcript;

/**
 * A match in progress, which any thread may look in on.
 *
 * @param setup holds seeds and command lines, which the public must not be shown
 * @param tournament the ID of its tournament or ladder, or 0 if it is not rated
 * @param transcript is empty while the match waits for a core
 */
public record LiveMatch(Setup setup, long tournament, Transcript transcript, Reservation reservation) {}
