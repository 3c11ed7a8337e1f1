package agon.text;

import agon.spec.BadInput;
import agon.spec.Numbers;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;

/** CSV as spreadsheets save and open it, and tables as people paste them from Markdown. */
public final class Sheet {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final int MOST_TITLE_LINES = 100;
    private static final int MOST_COLUMNS = 10_000;
    private static final int MOST_LISTED = 12;
    private static final Pattern LINE_END = Pattern.compile("\r\n?|\n");
    private static final Pattern FENCE = Pattern.compile("(?m)^\\h*+(```|~~~)");

    /** A cell that is empty, or part of a line that is ruled across a table. */
    private static final Pattern BLANK = Pattern.compile("[-:=]*");

    private static final Pattern NOT_ALPHANUMERIC = Pattern.compile("[^\\p{L}\\p{N}]");
    private static final CsvFactory CSV = CsvFactory.builder()
            .enable(CsvParser.Feature.TRIM_SPACES)
            .enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING)
            .build();

    /** A row under the header, with one cell for each title. */
    public record Row(int line, List<String> cells) {}

    /** A line that may be the header. {@code offset} counts the characters before it. */
    private record Header(int line, int offset, char separator, List<String> titles, int weight) {
        boolean isLikelierThan(Header earlier) {
            boolean isSplitFurther = titles.size() > earlier.titles.size() && (line == earlier.line || weight == 0);
            return weight > earlier.weight || (weight == earlier.weight && isSplitFurther);
        }
    }

    private final BufferedReader text;
    private final Header header;
    private final boolean isFenced;

    private Sheet(BufferedReader text, Header header, boolean isFenced) {
        this.text = text;
        this.header = header;
        this.isFenced = isFenced;
    }

    /**
     * Finds the header, which may lie under titles and notes, and its separator.
     *
     * @param weight how strongly a cell's {@link #key} suggests that its line is the header, or 0 for not at all
     */
    public static Sheet open(BufferedReader text, ToIntFunction<String> weight) throws IOException {
        String head = TextFiles.peek(text);
        Matcher lineEnds = LINE_END.matcher(head);
        Header best = new Header(1, 0, ',', List.of(), 0);
        for (int line = 1, offset = 0; line <= MOST_TITLE_LINES; line++, offset = lineEnds.end()) {
            for (char separator : SEPARATORS) {
                List<String> titles = firstRow(head, offset, separator);
                int sum = titles.stream()
                        .map(Sheet::key)
                        .distinct()
                        .mapToInt(weight)
                        .sum();
                Header candidate = new Header(line, offset, separator, titles, sum);
                best = candidate.isLikelierThan(best) ? candidate : best;
            }
            if (!lineEnds.find()) {
                break;
            }
        }
        long fences = FENCE.matcher(head).region(0, best.offset()).results().count();
        return new Sheet(text, best, fences % 2 == 1);
    }

    /** Only the letters and digits, in lower case and without accents, so that "First_Name" is "first name". */
    public static String key(String text) {
        return NOT_ALPHANUMERIC
                .matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    /** The titles of the columns, as they are written. */
    public List<String> titles() {
        return header.titles();
    }

    /** The place of the column that has the earliest of these keys, or -1 if it has none of them. */
    public int column(List<String> keys) {
        List<String> own = titles().stream().map(Sheet::key).toList();
        for (String key : keys) {
            if (own.indexOf(key) != own.lastIndexOf(key)) {
                throw new BadInput(
                        "the header has two columns called " + BadInput.quote(titles().get(own.indexOf(key))));
            } else if (own.contains(key)) {
                return own.indexOf(key);
            }
        }
        return -1;
    }

    /** A sentence for a message about a column that is missing. */
    public String listColumns() {
        List<String> named = titles().stream().filter(title -> !title.isEmpty()).toList();
        return named.isEmpty()
                ? "The file is empty"
                : "Its header has "
                        + named.stream().limit(MOST_LISTED).map(BadInput::quote).collect(Collectors.joining(", "))
                        + (named.size() > MOST_LISTED ? " and " + (named.size() - MOST_LISTED) + " more" : "");
    }

    /** Reads the rows that are not empty, once. A mistake that {@code action} finds gets the number of its line. */
    public void forEachRow(Consumer<Row> action) throws IOException {
        IOUtils.skipFully(text, header.offset());
        int line = header.line();
        boolean isInTable = true;
        try (CsvParser csv = parser(text, header.separator())) {
            while (csv.nextToken() == JsonToken.START_ARRAY) {
                csv.nextToken();
                line = header.line() - 1 + csv.currentTokenLocation().getLineNr();
                List<String> cells = cells(csv);
                if (!cells.isEmpty() && FENCE.matcher(cells.get(0)).lookingAt()) {
                    // Around a table that was pasted with its fence, the other text is prose.
                    isInTable = !(isFenced && isInTable);
                } else if (isInTable && holdsData(cells)) {
                    action.accept(new Row(line, fitted(cells)));
                }
            }
        } catch (BadInput mistake) {
            throw new BadInput("line " + line + ": " + mistake.getMessage(), mistake);
        } catch (JsonProcessingException broken) {
            throw new BadInput("from line " + line + ": " + broken.getOriginalMessage(), broken);
        }
    }

    /** One line for each row, under a header of every key that any has. Text stays text, and numbers stay numbers. */
    public static String write(List<? extends Map<String, ?>> rows) {
        List<String> header =
                rows.stream().flatMap(row -> row.keySet().stream()).distinct().toList();
        StringWriter text = new StringWriter();
        try (CsvGenerator csv = CSV.createGenerator(text)) {
            csv.setSchema(CsvSchema.emptySchema());
            writeRow(csv, header.stream().map(Plain::cell).toList());
            for (Map<String, ?> row : rows) {
                writeRow(
                        csv,
                        header.stream()
                                .map(key -> row.containsKey(key) ? cell(row.get(key)) : "")
                                .toList());
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    private static String cell(Object value) {
        return value instanceof Number number
                ? Numbers.plain(Math.rint(number.doubleValue() * 1e6) / 1e6)
                : Plain.cell(value.toString());
    }

    private static void writeRow(CsvGenerator csv, List<String> cells) throws IOException {
        csv.writeArray(cells.toArray(String[]::new), 0, cells.size());
    }

    /** Files that were joined end to end repeat their header. */
    private boolean holdsData(List<String> cells) {
        boolean isHeader = cells.size() == titles().size();
        boolean isBlank = true;
        for (int column = 0; column < cells.size() && (isHeader || isBlank); column++) {
            isHeader = isHeader && cells.get(column).equalsIgnoreCase(titles().get(column));
            isBlank = isBlank && BLANK.matcher(cells.get(column)).matches();
        }
        return !isHeader && !isBlank;
    }

    private List<String> fitted(List<String> cells) {
        int width = titles().size();
        for (int column = width; column < cells.size(); column++) {
            if (!cells.get(column).isEmpty()) {
                throw new BadInput("has more cells than the header. Put quotes round a cell that holds the separator");
            }
        }
        cells.addAll(Collections.nCopies(Math.max(0, width - cells.size()), ""));
        return cells.subList(0, width);
    }

    /** Returns no cells for a line that can't be read as CSV, as a title with one quotation mark can't. */
    private static List<String> firstRow(String head, int offset, char separator) throws IOException {
        Reader rest = new StringReader(head);
        IOUtils.skipFully(rest, offset);
        try (CsvParser csv = parser(rest, separator)) {
            csv.nextToken();
            csv.nextToken();
            return cells(csv);
        } catch (JsonProcessingException | BadInput notCsv) {
            return List.of();
        }
    }

    private static CsvParser parser(Reader text, char separator) throws IOException {
        CsvParser csv = CSV.createParser(text);
        csv.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
        return csv;
    }

    /** Reads from the current cell to the end of its row. */
    private static List<String> cells(CsvParser csv) throws IOException {
        List<String> cells = new ArrayList<>();
        for (; csv.currentToken() == JsonToken.VALUE_STRING; csv.nextToken()) {
            if (cells.size() == MOST_COLUMNS) {
                throw new BadInput("has more than the limit of " + MOST_COLUMNS + " columns");
            }
            cells.add(Normalizer.normalize(csv.getText(), Normalizer.Form.NFC)
                    .replace('\u00A0', ' ')
                    .strip());
        }
        return cells;
    }
}
