package agon.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Help;

/** Lists the commands in {@code agon --help} by the job that they do. */
final class CommandGroups {
    private record Group(String title, String commands) {}

    private static final List<Group> GROUPS = List.of(
            new Group("Play tournaments", "run resume extend withdraw list"),
            new Group("Write a bot", "init check play connect submit"),
            new Group("Run a class or a server", "bots serve feedback site worker"),
            new Group("Read the results", "report replay review logs export rate"),
            new Group("Study a position or a game", "show analyze solve perft conformance"),
            new Group("Make an agent stronger", "tune train book"));

    private CommandGroups() {}

    /** A command that no group names comes last, so that none is ever left out. */
    static String render(Help help) {
        Map<String, Help> left = new LinkedHashMap<>(help.subcommands());
        StringBuilder text = new StringBuilder();
        for (Group group : GROUPS) {
            Map<String, Help> members = new LinkedHashMap<>();
            for (String name : group.commands().split(" ", -1)) {
                if (left.containsKey(name)) {
                    members.put(name, left.remove(name));
                }
            }
            text.append(section(help, group.title(), members));
        }
        return text.append(section(help, "Housekeeping", left)).toString();
    }

    private static String section(Help help, String title, Map<String, Help> commands) {
        return commands.isEmpty() ? "" : help.createHeading("%n" + title + ":%n") + help.commandList(commands);
    }
}
