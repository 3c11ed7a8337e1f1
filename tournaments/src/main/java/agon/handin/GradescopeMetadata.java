package agon.handin;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.handin.Receipt.Student;
import agon.spec.BadInput;
import agon.submission.Member;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BinaryNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;

/** Gradescope names its folders {@code submission_123}, and says in one file of Ruby's YAML whose each is. */
final class GradescopeMetadata {
    static final String FILE = "submission_metadata.yml";

    /** It holds the autograder's output for every attempt. */
    private static final int MOST_CHARACTERS = 64 << 20;

    record Listed(List<Student> students, @Nullable Instant handedIn) {}

    private GradescopeMetadata() {}

    /** What the file says of each folder, or nothing if the file is not among these items. */
    static Map<String, Listed> among(List<Item> items) {
        Map<String, Listed> listed = new HashMap<>();
        items.stream()
                .filter(item -> item.name().equals(FILE) && !item.isFolder())
                .flatMap(item -> item.members().stream())
                .flatMap(file -> read(file).propertyStream())
                .forEach(submission -> {
                    List<Student> students = submission
                            .getValue()
                            .path(":submitters")
                            .valueStream()
                            .map(one -> new Student(
                                    text(one.path(":name")), text(one.path(":sid")), text(one.path(":email"))))
                            .toList();
                    if (!students.isEmpty() && !students.get(0).name().isBlank()) {
                        listed.put(
                                submission.getKey(),
                                new Listed(
                                        students,
                                        moment(text(submission.getValue().path(":created_at")))));
                    }
                });
        return listed;
    }

    private static JsonNode read(Member file) {
        LoaderOptions limits = new LoaderOptions();
        limits.setCodePointLimit(MOST_CHARACTERS);
        try (InputStream in = file.contents().get()) {
            return new YAMLMapper(YAMLFactory.builder().loaderOptions(limits).build()).readTree(in);
        } catch (IOException broken) {
            throw new BadInput(FILE + " can't be read: " + broken.getMessage(), broken);
        }
    }

    private static String text(JsonNode value) {
        return value instanceof BinaryNode binary ? new String(binary.binaryValue(), UTF_8) : value.asText("");
    }

    /** Ruby writes {@code 2030-05-31 17:00:00.123456000 Z}, or an offset in place of the Z. */
    private static @Nullable Instant moment(String text) {
        try {
            return OffsetDateTime.parse(text.replaceFirst(" ", "T").replace(" ", ""))
                    .toInstant();
        } catch (DateTimeParseException unclear) {
            return null;
        }
    }
}
