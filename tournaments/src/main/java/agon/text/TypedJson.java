package agon.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.json.JsonReadFeature;

/** JSON as people type it, and as Python prints it. */
public final class TypedJson {
    private TypedJson() {}

    /** It lets NaN through, so that the reader can refuse it in better words. */
    public static JsonFactory syntax() {
        return JsonFactory.builder()
                .enable(
                        JsonReadFeature.ALLOW_JAVA_COMMENTS,
                        JsonReadFeature.ALLOW_YAML_COMMENTS,
                        JsonReadFeature.ALLOW_TRAILING_COMMA,
                        JsonReadFeature.ALLOW_SINGLE_QUOTES,
                        JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                .build();
    }
}
