package agon.game;

/** A state whose match goes on when one seat forfeits, as every game of three or more seats must. */
public interface Eliminating {
    /** Puts a seat out, as if it had no move on its turn. It is never undone. */
    void eliminate(int seat);

    /** Once a seat is out, its {@link State#score} is final. */
    boolean isOut(int seat);
}
