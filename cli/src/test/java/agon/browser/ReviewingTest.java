package agon.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ReviewingTest extends BrowserTests {
    @Test
    void aBlunderIsMarkedOnTheScrubberAndItsBotsOwnerCanReadWhy() {
        Visitor alice = Visitor.registered(site, "alice");
        Visitor bob = Visitor.registered(site, "bob");
        site.host(HindsightTest.tournament("remote:alice", "remote:bob"));
        site.connectAs("alice", alice.token(), HindsightTest.talking("alice", turn -> {}));
        site.connectAs("bob", bob.token(), HindsightTest.talking("bob", turn -> {}));
        bob.await("/tournaments/1", report -> report.get("status").asText().equals("finished"));

        open("/matches/1");
        browser.click(".slider .blunder[title*='b1 loses, and only b2 draws']");
        browser.see(".scrubber output", "2 /");
        browser.see(".review .current", "Move 2: b1 loses");
        assertThat(browser.texts("main").get(0)).doesNotContain("likes");

        browser.click(".ask-log summary");
        browser.type("[name=token]", bob.token());
        browser.press("Show");
        browser.see(".log pre", "bob likes <b>b1");
        browser.press("Later");
        browser.see(".log pre", "bob likes <b>a2");
        assertThat(browser.texts("main").get(0)).doesNotContain("alice likes");

        String scrubberFits = "document.querySelector('.scrubber select').getBoundingClientRect().right"
                + " <= document.querySelector('.stage').getBoundingClientRect().right + 1";
        browser.atSize(900, 700, () -> assertThat(browser.eval(scrubberFits)).isEqualTo("true"));
    }
}
