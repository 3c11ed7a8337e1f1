package agon.match;

import java.time.Instant;

/**
 * Which of its author's submissions an entrant is.
 *
 * @param number from 1, in the order of handing in
 * @param id under which a server's database keeps the code, or 0 if the code is only in the organiser's files
 */
public record Version(int number, Instant submitted, long id) {}
