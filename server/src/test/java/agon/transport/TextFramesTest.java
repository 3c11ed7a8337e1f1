package agon.transport;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocket13FrameEncoder;
import org.junit.jupiter.api.Test;

class TextFramesTest {
    @Test
    void theyAreNettysOwnFramesOnBothSidesOfEachLimitOfLength() {
        EmbeddedChannel netty = new EmbeddedChannel(new WebSocket13FrameEncoder(false));
        ByteBuf lines = Unpooled.buffer();
        for (int bytes : new int[] {2, 125, 126, 127, 65_535, 65_536, 300_000, 40}) {
            String line = "é" + "x".repeat(bytes - 2);
            lines.writeCharSequence(line + "\n", UTF_8);
            netty.writeOutbound(new TextWebSocketFrame(line));
        }
        ByteBuf expected = Unpooled.wrappedBuffer(netty.outboundMessages().toArray(ByteBuf[]::new));

        ByteBuf frames = TextFrames.of(lines);

        assertThat(ByteBufUtil.getBytes(frames)).isEqualTo(ByteBufUtil.getBytes(expected));
        assertThat(lines.refCnt()).isZero();
        frames.release();
        expected.release();
    }
}
