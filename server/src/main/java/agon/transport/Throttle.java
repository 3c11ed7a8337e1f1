package agon.transport;

import agon.lobby.Refused;
import agon.message.ErrorCode;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufHolder;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.util.ReferenceCountUtil;

/**
 * Limits how fast a client may talk, with a bucket of credit. Each turn that it is sent earns it more, so a bot may
 * answer as fast as it likes, and only unasked lines can empty the bucket.
 */
final class Throttle extends ChannelInboundHandlerAdapter {
    static final int BURST = 2000;
    static final int PER_SECOND = 200;

    /** A turn earns its reply, and one more line such as a ping or a seek. */
    private static final int PER_TURN = 2;

    /** A long line costs one more credit for each this many bytes. */
    private static final int BYTES_PER_CREDIT = 1024;

    private double credit = BURST;
    private long refilledAt;
    private boolean isSpent;

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        refilledAt = context.executor().ticker().nanoTime();
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object line) {

        if (!isSpent && spend(context, 1 + bytesOf(line).readableBytes() / BYTES_PER_CREDIT)) {
            context.fireChannelRead(line);
            return;
        }
        ReferenceCountUtil.release(line);
        if (!isSpent) {
            isSpent = true;
            context.fireExceptionCaught(new Refused(
                    ErrorCode.RATE_LIMITED,
                    "besides its replies to turns, a bot may send " + PER_SECOND + " lines a second"));
        }
    }

    /** The content of a line, which came either over TCP or in a WebSocket frame. */
    static ByteBuf bytesOf(Object line) {
        return line instanceof ByteBufHolder frame ? frame.content() : (ByteBuf) line;
    }

    void earn(int turns) {
        credit = Math.min(BURST, credit + turns * PER_TURN);
    }

    private boolean spend(ChannelHandlerContext context, int cost) {
        long now = context.executor().ticker().nanoTime();
        credit = Math.min(BURST, credit + (now - refilledAt) * (PER_SECOND / 1e9)) - cost;
        refilledAt = now;
        return credit >= 0;
    }
}
