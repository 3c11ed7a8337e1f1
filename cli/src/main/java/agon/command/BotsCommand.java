package agon.command;

import agon.access.Accounts;
import agon.access.BotNames;
import agon.access.RosterFile;
import agon.json.Json;
import agon.roster.RosterRow;
import agon.spec.BadInput;
import agon.spec.Names;
import agon.store.Account;
import agon.store.Store;
import agon.text.Sheet;
import agon.text.Table;
import agon.text.TextFiles;
import com.google.auto.service.AutoService;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code agon bots}. */
@AutoService(Subcommand.class)
@Command(
        name = "bots",
        description = "Registers bots or students with a server, and prints their tokens (passwords).",
        customSynopsis = {
            "agon bots add [--admin] NAME...",
            "       agon bots import [--column=TITLE] ROSTER.csv",
            "       agon bots list",
            "       agon bots revoke NAME..."
        })
public final class BotsCommand extends Subcommand {
    private static final List<String> ACTIONS = List.of("add", "import", "list", "revoke");

    enum Format {
        TABLE,
        JSON,
        CSV
    }

    @Parameters(index = "0", paramLabel = "ACTION", description = "add, import, list or revoke.")
    String action;

    @Parameters(
            index = "1..*",
            paramLabel = "NAME",
            description = "The bots' names. For import, the CSV file with the class's roster.")
    List<String> arguments = new ArrayList<>();

    @Option(
            names = "--admin",
            description = "Makes a token for an organiser, who can start tournaments and see all uploads.")
    boolean isAdmin;

    @Option(
            names = "--column",
            paramLabel = "TITLE",
            description = "The roster's column of public names, such as aliases or teams (default: the students' own"
                    + " names). Given twice, it joins two columns.")
    List<String> columns = new ArrayList<>();

    @Option(names = "--format", paramLabel = "FORMAT", description = "table (the default), json or csv.")
    Format format = Format.TABLE;

    @Mixin
    DatabaseOption database;

    @Override
    public Integer call() {
        switch (action) {
            case "add" -> add(names(), List.of());
            case "import" -> importRoster();
            case "list" -> list();
            case "revoke" -> revoke(names());
            default -> throw Names.unknown("action", action, ACTIONS);
        }
        return ExitCode.OK;
    }

    /** A roster is imported again whenever someone joins the class, so names that are registered are skipped. */
    private void importRoster() {
        Set<String> known = database.ifExists(BotsCommand::registered).orElse(Set.of());
        RosterFile.Imported roster = TextFiles.read(Path.of(roster()), text -> RosterFile.read(text, columns, known));
        Map<String, String> names = new LinkedHashMap<>();
        roster.students().forEach(student -> names.putIfAbsent(BotNames.key(student.name()), student.name()));
        roster.notes().forEach(err()::println);
        add(List.copyOf(names.values()), roster.students());
    }

    private static Set<String> registered(Store store) {
        return new Accounts(store).all().stream().map(Account::key).collect(Collectors.toSet());
    }

    private void add(List<String> names, List<RosterRow> students) {
        Set<String> keys = new HashSet<>();
        for (String name : names) {
            String key = BotNames.key(BotNames.checked(name));
            if (catalog().agentTypes().names().contains(key)) {
                throw new BadInput(BadInput.quote(name) + " is one of the server's own agents");
            } else if (!keys.add(key)) {
                throw new BadInput(BadInput.quote(name) + " is given twice");
            }
        }
        try (Store store = database.open()) {
            Accounts accounts = new Accounts(store);
            Set<String> known = students.isEmpty() ? Set.of() : registered(store);
            store.roster().save(students, BotNames::key);
            List<String> fresh = names.stream()
                    .filter(name -> !known.contains(BotNames.key(name)))
                    .toList();
            print(
                    List.of("name", "token"),
                    accounts.add(fresh, isAdmin).stream()
                            .map(issued -> List.<Object>of(issued.name(), issued.token()))
                            .toList());
            String skipped =
                    fresh.size() == names.size() ? "" : ", besides " + (names.size() - fresh.size()) + " from before";
            if (out().checkError()) {
                throw new UncheckedIOException(
                        "the tokens could not be written to stdout, and are lost. For new ones, use 'agon bots revoke' and then 'agon bots add'",
                        new IOException());
            }
            err().println("Registered " + fresh.size() + skipped + ". A token is shown only this once.");
        }
    }

    private void list() {
        if (!arguments.isEmpty()) {
            throw new BadInput("bots list takes no names");
        }
        try (Store store = database.openExisting()) {
            print(new Accounts(store).all());
        }
    }

    private void revoke(List<String> names) {
        try (Store store = database.openExisting()) {
            Accounts accounts = new Accounts(store);
            accounts.revoke(names);
            print(names.stream().flatMap(name -> accounts.byName(name).stream()).toList());
        }
    }

    private List<String> names() {
        if (arguments.isEmpty()) {
            throw new BadInput("bots " + action + " needs at least one name");
        }
        return arguments;
    }

    private String roster() {
        if (arguments.size() != 1) {
            throw new BadInput("bots import takes one file: a roster, saved as CSV");
        }
        return arguments.get(0);
    }

    private void print(List<Account> accounts) {
        print(
                List.of("name", "admin", "revoked", "created"),
                accounts.stream()
                        .map(account -> List.<Object>of(
                                account.name(),
                                account.isAdmin(),
                                account.isRevoked(),
                                account.created()
                                        .truncatedTo(ChronoUnit.SECONDS)
                                        .toString()))
                        .toList());
    }

    private void print(List<String> header, List<List<Object>> rows) {
        Table table = new Table(header);
        List<Map<String, Object>> objects = new ArrayList<>();
        for (List<Object> row : rows) {
            table.row(row.stream().map(String::valueOf).toList());
            Map<String, Object> object = new LinkedHashMap<>();
            header.forEach(key -> object.put(key, row.get(object.size())));
            objects.add(object);
        }
        out().print(
                        switch (format) {
                            case TABLE -> table.text();
                            case JSON -> Json.write(objects) + "\n";
                            case CSV -> Sheet.write(objects);
                        });
    }
}
