package agon.transport;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import agon.message.Message;
import io.netty.buffer.ByteBuf;
import io.netty.channel.embedded.EmbeddedChannel;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ChannelLinkTest {
    @Test
    void aMessageThatCannotBeWrittenClosesItsConnectionAndLeavesNothingForTheNext() {
        EmbeddedChannel broken = new EmbeddedChannel(new SlowReaderGuard(true));
        EmbeddedChannel next = new EmbeddedChannel();
        Map<String, Object> view = Map.of("board", new Object());

        link(broken).send(new Message.Turn(1, 1, "game", 0, view, List.of(), List.of(), 1, null, List.of()));
        broken.runPendingTasks();
        link(next).send(new Message.Pong());
        next.runPendingTasks();

        assertThat(broken.isOpen()).isFalse();
        ByteBuf sent = next.readOutbound();
        assertThat(sent.toString(UTF_8)).isEqualTo("{\"type\":\"pong\"}\n");
        sent.release();
    }

    private static ChannelLink link(EmbeddedChannel channel) {
        return new ChannelLink(channel, new Throttle(), false, false);
    }
}
