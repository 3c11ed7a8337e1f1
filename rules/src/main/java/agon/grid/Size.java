package agon.grid;

import agon.spec.BadInput;
import agon.spec.Option;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A board's width and height, in squares. */
public record Size(int width, int height) {
    /** As many as {@link Bits} holds, which is the limit unless a game states another. */
    public static final int MAX_SQUARES = 2 * Long.SIZE;

    /** One for each letter. */
    public static final int MAX_WIDTH = 26;

    public static final Option<Size> OPTION = option(MAX_SQUARES);

    public static Option<Size> option(int maxSquares) {
        String help = "WIDTHxHEIGHT, up to " + maxSquares + " squares";
        return Option.of("size", help, text -> parse(text, maxSquares), Size::toString);
    }

    public static Size parse(String text) {
        return parse(text, MAX_SQUARES);
    }

    public static Size parse(String text, int maxSquares) {
        Matcher parts = Pattern.compile("(\\d{1,4})\\s*[xX×]\\s*(\\d{1,4})").matcher(text.strip());
        if (!parts.matches()) {
            throw new BadInput(BadInput.quote(text) + " should be WIDTHxHEIGHT, such as 7x7");
        }
        Size size = new Size(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
        if (size.squares() < 1 || size.squares() > maxSquares) {
            throw new BadInput(size + " has " + size.squares() + " squares, and a board has 1 to " + maxSquares);
        }
        if (size.width > MAX_WIDTH) {
            throw new BadInput(size + " is too wide: columns are the " + MAX_WIDTH + " letters a to z");
        }
        return size;
    }

    public int squares() {
        return width * height;
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
