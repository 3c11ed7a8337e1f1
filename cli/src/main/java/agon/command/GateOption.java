package agon.command;

import agon.report.Audience;
import agon.report.Reporter;
import agon.spec.BadInput;
import agon.sprt.Sprt;
import agon.store.Store;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** {@code --gate}, which lets a script tell from the exit status whether a change passed its test. */
final class GateOption {
    private static final int NOT_PASSED = 3;

    @Option(
            names = "--gate",
            description = "Exits with status 0 if the first agent passes the SPRT (H1), and otherwise with 3.")
    boolean isOn;

    static int status(String verdict) {
        return verdict.equals(Sprt.H1) ? ExitCode.OK : NOT_PASSED;
    }

    void check(boolean hasSprt) {
        if (isOn && !hasSprt) {
            throw new BadInput("--gate needs the verdict of a tournament with sprt, such as --sprt 0,10");
        }
    }

    /** The exit status for a tournament whose play ended with this one. A run that failed keeps its own. */
    int status(int ofPlay, Store store, long tournament) {
        if (!isOn || ofPlay != ExitCode.OK) {
            return ofPlay;
        }
        return status(new Reporter(store, tournament)
                .report(Audience.PUBLIC)
                .section()
                .test()
                .orElseThrow()
                .verdict());
    }
}
