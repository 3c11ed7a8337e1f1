package agon.lobby;

import agon.link.Link;

/**
 * One connection of a bot.
 *
 * @param address for the log
 * @param isPerson whether it is someone in a browser, who gets a slow clock and plays nothing that is rated
 * @param firstSeat where it sits in its first match against a chosen opponent
 */
public record BotConnection(Link link, String address, boolean mayBeGuest, boolean isPerson, int firstSeat) {}
