package agon.command;

import static org.assertj.core.api.Assertions.assertThat;

import agon.cli.Agon;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the file holds. The browser tests see that it draws. */
class HtmlReportTest {
    private static final String MARKUP = "</script><!--<script>&amp;";

    @Test
    void theFileCarriesTheJsonReportAndKeepsNamesText(@TempDir Path folder) {
        Path db = folder.resolve("agon.db");
        Agon.run("run", "--db", db, "--game", "tictactoe", "--name", MARKUP, "-a", MARKUP + "=random", "-a", "greedy")
                .ok();

        String page = Agon.run("report", "--db", db, "--format", "html").ok();

        Matcher json = Pattern.compile("id=\"report\">(.*?)</script>").matcher(page);
        assertThat(json.find()).isTrue();
        ObjectNode organisers =
                (ObjectNode) Agon.run("report", "--db", db, "--format", "json").json();
        assertThat(Agon.parse(json.group(1))).isEqualTo(organisers.without("seed"));
        assertThat(page)
                .contains("<title>&lt;/script&gt;&lt;!--&lt;script&gt;&amp;amp;</title>")
                .doesNotContain("<script>", "<!--", "http://", "https://");
    }
}
