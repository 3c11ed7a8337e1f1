package agon.lobby;

import static agon.message.ErrorCode.BAD_MESSAGE;
import static agon.message.ErrorCode.NAME_TAKEN;
import static agon.message.ErrorCode.RATE_LIMITED;
import static agon.message.ErrorCode.UNAUTHORIZED;

import agon.access.Accounts;
import agon.access.BotNames;
import agon.access.Identity;
import agon.message.Message;
import agon.message.Message.Hello;
import agon.message.Message.Problem;
import agon.spec.BadInput;
import agon.store.Account;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Lets bots in, sees them out, and puts out those whose right to their name has ended. */
public final class Logins implements Matchmaker {
    public static final int MOST_PARALLEL = 256;

    /** Guests that have left matches behind them count too, or making up names would fill the memory. */
    private static final int MOST_NAMES_FOR_GUESTS = 30_000;

    private static final long LOOK_NANOS = TimeUnit.MILLISECONDS.toNanos(250);
    private static final Logger LOG = LoggerFactory.getLogger(Logins.class);

    private final Lobby lobby;
    private final Accounts accounts;
    private final List<String> opponents;
    private long revision;
    private long lastLook;
    private int unnamed;

    public Logins(Lobby lobby, Accounts accounts, List<String> opponents) {
        this.lobby = lobby;
        this.accounts = accounts;
        this.opponents = opponents;
    }

    /** Answers with {@code welcome}, or else fails with {@link Refused}. */
    public CompletableFuture<Bot> hello(BotConnection connection, Hello hello) {
        return onceSettled(hello)
                .thenApplyAsync(settled -> admit(connection, identify(connection, hello), hello), lobby);
    }

    public void left(Bot bot, BotConnection connection) {
        lobby.execute(() -> {
            if (connection.equals(bot.connection())) {
                LOG.info("{} left, with {} matches in progress", BadInput.quote(bot.name()), bot.playing());
                bot.detach(connection);
                lobby.wake(bot);
            }
        });
    }

    /** Another process registers and revokes, so the store is the only place to learn of it. */
    @Override
    public void tick(long now) {
        if (lastLook == 0 || now - lastLook >= LOOK_NANOS) {
            lastLook = now;
            accounts.changedSince(revision).forEach(this::changed);
        }
    }

    private void changed(Account account) {
        revision = account.revision();
        for (Identity who : List.of(Identity.of(account), Identity.inPerson(account))) {
            Bot bot = lobby.everyone().get(who.key());
            if (bot != null && (bot.isGuest() || !Objects.equals(bot.identity().tokenHash(), who.tokenHash()))) {
                expel(bot);
            }
        }
    }

    private Identity identify(BotConnection connection, Hello hello) {
        if (hello.parallel() > MOST_PARALLEL) {
            throw new Refused(BAD_MESSAGE, "parallel may be at most " + MOST_PARALLEL);
        }
        String token = Objects.requireNonNullElse(hello.token(), "");
        if ((token.isBlank() || Accounts.isPass(token)) && lobby.everyone().size() >= MOST_NAMES_FOR_GUESTS) {
            throw new Refused(RATE_LIMITED, "the server has no room for more guests");
        }
        if (!token.isBlank()) {
            Optional<Identity> who = connection.isPerson()
                    ? accounts.person(token, connection.mayBeGuest())
                    : accounts.byToken(token).map(Identity::of);
            return who.orElseThrow(() -> new Refused(UNAUTHORIZED, "the token is unknown here, or was revoked"));
        }
        if (!connection.mayBeGuest()) {
            throw new Refused(UNAUTHORIZED, "this server admits no guests: put a token from its organiser in hello");
        }
        return guest(hello.name() == null || hello.name().isBlank() ? unusedName() : hello.name());
    }

    private Identity guest(String typed) {
        String name;
        try {
            name = BotNames.checked(typed);
        } catch (BadInput unfit) {
            throw new Refused(BAD_MESSAGE, String.valueOf(unfit.getMessage()));
        }
        String key = BotNames.key(name);
        if (accounts.byName(name).isPresent()) {
            throw new Refused(UNAUTHORIZED, BadInput.quote(name) + " is registered, and needs its token");
        } else if (opponents.contains(key)) {
            throw new Refused(NAME_TAKEN, BadInput.quote(name) + " is one of the server's own agents");
        }
        return new Identity(name, key, null);
    }

    private String unusedName() {
        String name;
        do {
            name = "guest-" + ++unnamed;
        } while (lobby.everyone().containsKey(name) || accounts.byName(name).isPresent());
        return name;
    }

    /** A guest that hangs up and calls again at once can be heard before its hanging up is. */
    private CompletableFuture<Void> onceSettled(Hello hello) {
        Bot known = hello.name() == null ? null : lobby.everyone().get(BotNames.key(hello.name()));
        BotConnection holder = known == null || !known.isGuest() ? null : known.connection();
        CompletableFuture<Void> settled = new CompletableFuture<>();
        if (holder == null) {
            settled.complete(null);
        } else {
            holder.link().afterNextRead(() -> settled.complete(null));
        }
        return settled;
    }

    private Bot admit(BotConnection connection, Identity who, Hello hello) {
        Bot known = lobby.everyone().get(who.key());
        if (known != null && who.isGuest() && (known.connection() != null || !known.isGuest())) {
            throw new Refused(NAME_TAKEN, "a bot called " + BadInput.quote(known.name()) + " is here already");
        }
        if (known != null && known.isGuest() && !who.isGuest()) {
            expel(known);
        }
        Bot bot = known != null && known.isGuest() == who.isGuest() ? known : lobby.newBot(who);
        int parallel = connection.isPerson() ? 1 : hello.parallel();
        bot.attach(connection, who, new Message.Welcome(Message.PROTOCOL, who.name(), opponents), parallel);
        LOG.info(
                "{} joined from {}{}",
                BadInput.quote(who.name()),
                connection.address(),
                who.isGuest() ? " as a guest" : "");
        lobby.arrived(bot);
        return bot;
    }

    private void expel(Bot bot) {
        BotConnection connection = bot.connection();
        if (connection != null) {
            String why = bot.isGuest() ? "the name has been registered" : "the token has been revoked";
            LOG.info("{} was disconnected: {}", BadInput.quote(bot.name()), why);
            bot.detach(connection);
            connection.link().send(Problem.of(UNAUTHORIZED, why));
            connection.link().close();
            lobby.wake(bot);
        }
    }
}
