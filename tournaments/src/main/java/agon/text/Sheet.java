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
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/** CSV as spreadsheets save and open it. */
public final class Sheet {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final int MOST_TITLE_LINES = 100;
    private static final CsvFactory CSV = CsvFactory.builder()
            .enable(CsvParser.Feature.TRIM_SPACES)
            .enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING)
            .build();

    private Sheet() {}

    /**
     * Reads the rows under the first line that names all the {@code columns}, in any order and letter case, whatever
     * its separator. Empty rows are skipped, and a mistake that {@code action} finds gets the number of its line.
     *
     * @param columns in lower case; {@code action} gets each row's cells in their order
     */
    public static void read(BufferedReader text, List<String> columns, Consumer<List<String>> action)
            throws IOException {
        String line = text.readLine();
        for (int number = 1; line != null && number <= MOST_TITLE_LINES; number++, line = text.readLine()) {
            for (char separator : SEPARATORS) {
                List<String> header = header(line, separator);
                if (header.containsAll(columns)) {
                    readRows(text, separator, number, row -> take(row, header, columns, action));
                    return;
                }
            }
        }
        throw new BadInput("no line is a header with the columns " + String.join(", ", columns)
                + ": add one, or rename its titles");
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

    private static List<String> header(String line, char separator) throws IOException {
        List<String> names = new ArrayList<>();
        try {
            readRows(new StringReader(line.toLowerCase(Locale.ROOT)), separator, 0, names::addAll);
        } catch (BadInput justATitle) {
            return List.of();
        }
        return names;
    }

    private static void take(
            List<String> row, List<String> header, List<String> columns, Consumer<List<String>> action) {
        if (row.stream().skip(header.size()).anyMatch(cell -> !cell.isEmpty())) {
            throw new BadInput("has more cells than the header. Put quotes round a cell that holds the separator");
        }
        List<String> cells = new ArrayList<>();
        for (String column : columns) {
            int index = header.indexOf(column);
            if (index != header.lastIndexOf(column)) {
                throw new BadInput("the header above has two columns called " + column);
            }
            cells.add(index < row.size() ? row.get(index) : "");
        }
        // Files that were joined end to end repeat their header.
        if (!String.join("\n", cells).equalsIgnoreCase(String.join("\n", columns))) {
            action.accept(cells);
        }
    }

    private static void readRows(Reader text, char separator, int linesBefore, Consumer<List<String>> action)
            throws IOException {
        int line = linesBefore + 1;
        try (CsvParser csv = CSV.createParser(text)) {
            csv.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
            while (csv.nextToken() == JsonToken.START_ARRAY) {
                List<String> row = new ArrayList<>();
                while (csv.nextToken() == JsonToken.VALUE_STRING) {
                    line = row.isEmpty()
                            ? linesBefore + csv.currentTokenLocation().getLineNr()
                            : line;
                    row.add(Normalizer.normalize(csv.getText(), Normalizer.Form.NFC)
                            .replace('\u00A0', ' ')
                            .strip());
                }
                if (row.stream().anyMatch(cell -> !cell.isEmpty())) {
                    action.accept(row);
                }
            }
        } catch (BadInput mistake) {
            throw new BadInput("line " + line + ": " + mistake.getMessage(), mistake);
        } catch (JsonProcessingException broken) {
            throw new BadInput("from line " + line + ": " + broken.getOriginalMessage(), broken);
        }
    }
}
