package agon.grid;

/** One rotation or reflection of a board. */
public final class Symmetry {
    private final int[] images;

    Symmetry(int[] images) {
        this.images = images;
    }

    public int apply(int square) {
        return images[square];
    }

    public Squares apply(long low, long high) {
        long imageLow = 0;
        long imageHigh = 0;
        for (int word = 0; word < 2; word++) {
            for (long left = word == 0 ? low : high; left != 0; left &= left - 1) {
                int image = images[word * Long.SIZE + Long.numberOfTrailingZeros(left)];
                imageLow |= Bits.low(image);
                imageHigh |= Bits.high(image);
            }
        }
        return new Squares(imageLow, imageHigh);
    }
}
