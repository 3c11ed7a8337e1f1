package agon.command;

import agon.definition.Draft;
import agon.definition.Key;
import java.util.Set;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Some keys of a tournament file, as options of a command. */
record KeyOptions(Set<Key> keys) {

    CommandSpec addTo(CommandSpec command) {
        keys.forEach(key -> command.addOption(OptionSpec.builder(names(key))
                .paramLabel(key.label())
                .description(key.help())
                .type(String.class)
                .build()));
        return command;
    }

    /** The game has the same short name as in every other command. */
    private static String[] names(Key key) {
        return key == Key.GAME ? new String[] {"-g", "--game"} : new String[] {"--" + key};
    }

    Draft typed(CommandSpec command) {
        Draft typed = new Draft();
        for (Key key : keys) {
            String text = command.findOption("--" + key).getValue();
            if (text != null) {
                typed.set(key, text);
            }
        }
        return typed;
    }
}
