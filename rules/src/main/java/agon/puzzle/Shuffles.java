package agon.puzzle;

import java.util.random.RandomGenerator;

/** Random orders, for drawing puzzles. */
public final class Shuffles {
    private Shuffles() {}

    /** The numbers below {@code count}, with every order equally likely. */
    public static int[] of(int count, RandomGenerator random) {
        int[] numbers = new int[count];
        for (int number = 0; number < count; number++) {
            int place = random.nextInt(number + 1);
            numbers[number] = numbers[place];
            numbers[place] = number;
        }
        return numbers;
    }
}
