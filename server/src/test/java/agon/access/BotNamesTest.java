package agon.access;

import static org.assertj.core.api.Assertions.assertThat;

import agon.spec.BadInput;
import agon.spec.Spec;
import agon.text.Plain;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class BotNamesTest {
    @Test
    void namesThatLookAlikeHaveOneKey() {
        assertThat(BotNames.key(" Zoe\u0308\u00A0 LI ")).isEqualTo(BotNames.key("zo\u00EB li"));
        assertThat(BotNames.key("zoe li")).isNotEqualTo(BotNames.key("zo\u00EB li"));
    }

    @Property(tries = 1000, seed = "1")
    void aNameThatIsAcceptedIsSafeToShowAndFindsItsOwnEntry(@ForAll("typed") String typed) {
        String name;
        try {
            name = BotNames.checked(typed);
        } catch (BadInput refused) {
            return;
        }
        assertThat(Plain.line(name)).isEqualTo(name);
        assertThat(BotNames.key(Spec.parse("remote:" + name).argument())).isEqualTo(BotNames.key(typed));
    }

    @Provide
    Arbitrary<String> typed() {
        return Arbitraries.strings()
                .withChars("aZ\u00E9\u0301 \t\n\u00A0\u2028\u202E\u200D\u001C\u001B:,=*#")
                .ofMaxLength(6);
    }
}
