package agon.browser;

import static org.assertj.core.api.Assertions.assertThat;

import agon.cli.Agon;
import agon.cli.Tools;
import agon.definition.TournamentFile;
import agon.spec.Origin;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class HandingInTest extends BrowserTests {
    @Test
    void aStudentUploadsAndTestsAndTheOrganiserSeesWhatIsBrokenAndResetsAToken()
            throws IOException, InterruptedException {
        Tools.require("python3");
        String ada = site.agon("bots", "add", "<b>Ada", "Bob", "--format", "json")
                .json()
                .at("/0/token")
                .asText();
        String admin = site.agon("bots", "add", "--admin", "teacher", "--format", "json")
                .json()
                .at("/0/token")
                .asText();
        site.start(TournamentFile.parse(
                "{game: tictactoe, schedule: ladder, submissions: open, sandbox: off, move-time: 60s, rounds: 1, agents: [greedy]}",
                "ladder.yaml",
                Origin.HERE));
        open("/tournaments/1");
        browser.press("Hand in");
        browser.type("[name=token]", ada, Keys.ENTER);
        browser.see("h1", "<b>Ada");
        upload("import agon\nagon.run(lambda state, clock: state.legal()[0])\n");
        browser.see(".handed-in", "It works");
        upload("raise Exception('<i>unfinished')");
        browser.see(".handed-in", "It is broken, so version 1 plays");
        browser.see(".handed-in pre", "<i>unfinished");
        browser.see("[aria-label='Lost matches'] .matches", "v1");
        browser.press("Test version 1");
        browser.see(".seats", "v1");

        open("/class");
        browser.type("[name=token]", admin, Keys.ENTER);
        browser.see(".members", "<i>unfinished");
        assertThat(browser.texts(".figures dd")).containsExactly("2", "0", "1", "0", "1");
        browser.press("Reset");
        browser.press("Replace the token");
        browser.see(".token code", "agon_");
        assertThat(Agon.run("submit", site.url(""), site.folder.resolve("bot.py"), "--token", ada)
                        .refusal())
                .contains("revoked");
        browser.press("<b>Ada");
        browser.see(".handed-in pre", "<i>unfinished");
        browser.press("Sign out");
        browser.see("[name=token]");
    }

    private void upload(String code) throws IOException {
        browser.type(
                "[name=code]:enabled",
                Files.writeString(site.folder.resolve("bot.py"), code).toString());
    }
}
