package agon.exec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import agon.game.State;
import agon.json.Json;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** For fuzzing what a rules program prints: its first message, and then one answer on each line. */
public final class RulesReplies {
    private RulesReplies() {}

    public static List<byte[]> examples() {
        return Stream.of("""
                        {'type':'rules','protocol':1,'name':'nim','seats':2,'mostMoves':99,'timeoutMs':5}
                        {'seat':1,'legal':['a1','B'],'view':{'board':['o.',[1,null]]},'key':7,'features':[{'a':1},{'a':true}]}
                        {'seat':-1,'legal':['1','2'],'probabilities':[0.25,0.75],'view':{},'key':'k'}
                        {'seat':-2,'scores':[0.5,0.5],'view':{'board':[]},'key':-1}""", """
                        {'type':'rules','protocol':1,'name':'maze','scoring':'puzzle','eval':'a'}
                        {'seat':0,'legal':['up','down'],'costs':[0,2e3],'view':{'a':NaN},'key':1}
                        {'seat':-2,'scores':[1],'view':{},'key':2}""")
                .map(text -> text.replace('\'', '"').getBytes(UTF_8))
                .toList();
    }

    /** Whatever is accepted must be safe for a referee and a search. */
    public static void read(byte[] bytes) {
        String[] lines = new String(bytes, UTF_8).split("\n", -1);
        RulesHello hello = RulesHello.read(RulesProcess.parse(lines[0]));
        MoveNames names = new MoveNames();
        for (int i = 1; i < lines.length; i++) {
            int details = Detail.VIEW.bit | Detail.KEY.bit | Detail.FEATURES.bit;
            RulesAnswer answer = RulesAnswer.read(RulesProcess.parse(lines[i]), details, hello, names);
            assertThat(answer.seat()).isBetween(State.OVER, hello.seats() - 1);
            assertThat(answer.legal().length == 0).isEqualTo(answer.seat() == State.OVER);
            assertThat(answer.legal()).doesNotHaveDuplicates();
            assertThat(Arrays.stream(answer.scores()).filter(Double::isFinite)).hasSize(hello.seats());
            for (int move : answer.legal()) {
                assertThat(names.find(names.name(move))).isEqualTo(move);
                assertThat(answer.weight(move)).isFinite().isGreaterThan(-Double.MIN_VALUE);
            }
            assertThat(Json.write(answer.view())).contains("board");
        }
    }
}
