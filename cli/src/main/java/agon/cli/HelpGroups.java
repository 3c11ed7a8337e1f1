package agon.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.IHelpSectionRenderer;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/** Makes {@code --help} list the commands, and any long list of options, by the job that they do. */
final class HelpGroups {
    private record Group(String title, String names) {}

    private static final List<Group> COMMANDS = List.of(
            new Group("Play tournaments", "run resume extend withdraw list"),
            new Group("Write a bot", "init check play connect submit"),
            new Group("Run a class or a server", "bots serve feedback site worker"),
            new Group("Read the results", "report replay review logs export rate"),
            new Group("Study a position or a game", "show analyze solve perft conformance"),
            new Group("Make an agent stronger", "tune train book"));

    private static final List<Group> OPTIONS = List.of(
            new Group("Players", "agent baselines agents-from command sandbox memory skip-broken accept-changes"),
            new Group("Tuning", "budget method from"),
            new Group("Matches", "game rounds schedule seeding matches margin opening-plies openings positions seed"),
            new Group("Time", "move-time clock nodes depth grace lag concurrency"),
            new Group("Testing a change", "sprt alpha beta gate"),
            new Group("Results", "name db format chart anchor dry-run"),
            new Group("On a server", "server token ca detach wait until submissions"),
            new Group("Workers", "workers-port host tls-cert tls-key broker broker-ca"));

    /** So many options fit on a screen, and are easier to find in alphabetical order. */
    private static final int MOST_UNGROUPED = 18;

    private HelpGroups() {}

    /** Applies to the subcommands that have been added so far, too. */
    static void install(CommandLine agon) {
        Map<String, IHelpSectionRenderer> sections = new LinkedHashMap<>(agon.getHelpSectionMap());
        sections.remove(UsageMessageSpec.SECTION_KEY_COMMAND_LIST_HEADING);
        sections.put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST, HelpGroups::commands);
        sections.put(UsageMessageSpec.SECTION_KEY_OPTION_LIST, HelpGroups::options);
        agon.setHelpSectionMap(sections);
    }

    private static String commands(Help help) {
        return grouped(help.subcommands(), COMMANDS, "Housekeeping", help::commandList);
    }

    private static String options(Help help) {
        Map<String, OptionSpec> options = new LinkedHashMap<>();
        help.commandSpec()
                .options()
                .forEach(option -> options.put(option.longestName().substring("--".length()), option));
        if (options.size() <= MOST_UNGROUPED) {
            return help.optionList();
        }
        return grouped(
                options,
                OPTIONS,
                "Other options",
                members -> help.optionListExcludingGroups(
                        List.copyOf(members.values()),
                        help.createDefaultLayout(),
                        null,
                        help.parameterLabelRenderer()));
    }

    /** What no group names comes last, so that nothing is ever left out. */
    private static <T> String grouped(
            Map<String, T> all, List<Group> groups, String lastTitle, Function<Map<String, T>, String> list) {
        Map<String, T> left = new LinkedHashMap<>(all);
        Map<String, Map<String, T>> sections = new LinkedHashMap<>();
        for (Group group : groups) {
            for (String name : group.names().split(" ", -1)) {
                T member = left.remove(name);
                if (member != null) {
                    sections.computeIfAbsent(group.title(), title -> new LinkedHashMap<>())
                            .put(name, member);
                }
            }
        }
        if (!left.isEmpty()) {
            sections.put(lastTitle, left);
        }
        StringBuilder text = new StringBuilder();
        sections.forEach((title, members) -> text.append("%n%s:%n%s".formatted(title, list.apply(members))));
        return text.toString();
    }
}
