package agon.rating;

/** Pins a scale: this player's rating is {@code elo} exactly, and every interval is that of the difference from it. */
public record Anchor(int player, double elo) {}
