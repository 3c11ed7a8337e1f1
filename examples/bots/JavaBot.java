import agon.client.Bot;
import agon.client.Client;
import agon.message.Message.End;
import agon.message.Message.Seek;
import agon.message.Message.Start;
import agon.message.Message.Turn;
import java.io.IOException;
import java.util.Random;

/**
 * A whole Agon bot, which reconnects by itself. Enter it as {@code exec:java -cp agon.jar JavaBot.java}, or connect it:
 * {@code java -cp agon.jar JavaBot.java URL [NAME [GAME]]}.
 */
public final class JavaBot {
    private static final Random RANDOM = new Random();

    private JavaBot() {}

    /** Your idea goes here. */
    static String choose(Turn turn) {
        return turn.legal().get(RANDOM.nextInt(turn.legal().size()));
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        Bot mover = Bot.moving(JavaBot::choose);
        Bot bot = (message, server) -> {
            if (message instanceof Start start) {
                RANDOM.setSeed(start.seed());
            }
            mover.receive(message, server);
        };
        if (args.length == 0) {
            Client.playOnStdio(bot);
        } else {
            // Without a seek, a bot waits for the tournaments that it is entered in.
            Seek seek = args.length > 2 ? new Seek(args[2], "random", 4) : null;
            new Client(args[0], args.length > 1 ? args[1] : "java", seek).play((message, server) -> {
                bot.receive(message, server);
                if (message instanceof End end) {
                    double score = end.scores().get(end.seat());
                    System.out.println("match " + end.match() + ": scored " + score + " (" + end.reason() + ")");
                }
            });
        }
    }
}
