package agon.isolation;

/** What every seat of a game of Isolation moves. */
public enum Piece {
    QUEEN,
    KNIGHT
}
