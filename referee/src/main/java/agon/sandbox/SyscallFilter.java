package agon.sandbox;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * A seccomp filter, as the classic BPF program that bubblewrap loads. Namespaces do the isolating. This only refuses the
 * calls with which a program could hold memory that no process is charged for, or escape a pause.
 */
final class SyscallFilter {
    /** A system call's number on x86-64 and on AArch64, with the error that it gets. */
    private enum Refused {
        UNSHARE(272, 97, EPERM),
        /** Its flags can't be inspected. Libraries fall back on clone, whose flags can. */
        CLONE3(435, 435, ENOSYS),
        MEMFD_CREATE(319, 279, ENOSYS),
        MEMFD_SECRET(447, 447, ENOSYS),
        SHMGET(29, 194, ENOSYS),
        SEMGET(64, 190, ENOSYS),
        MSGGET(68, 186, ENOSYS),
        IO_URING_SETUP(425, 425, ENOSYS),
        BPF(321, 280, EPERM),
        /** Its timers can send the signal that ends a pause. */
        TIMER_CREATE(222, 107, ENOSYS),
        // The kernel's keyrings belong to no namespace.
        ADD_KEY(248, 217, EPERM),
        REQUEST_KEY(249, 218, EPERM),
        KEYCTL(250, 219, EPERM),
        // These two do nothing and seem to succeed, since shells and libraries call them as a matter of course.
        SETSID(112, 157, 0),
        SETPGID(109, 154, 0);

        private final int x86;
        private final int arm;
        private final int error;

        Refused(int x86, int arm, int error) {
            this.x86 = x86;
            this.arm = arm;
            this.error = error;
        }
    }

    private static final int EPERM = 1;
    private static final int ENOSYS = 38;
    private static final int CLONE_NEWUSER = 0x10000000;
    private static final int FIRST_X32_CALL = 0x40000000;

    // Instructions, from linux/bpf_common.h.
    private static final short LOAD = 0x20;
    private static final short IF_EQUAL = 0x15;
    private static final short IF_AT_LEAST = 0x35;
    private static final short IF_ANY_BIT = 0x45;
    private static final short RETURN = 0x06;

    // Offsets in struct seccomp_data, and verdicts, from linux/seccomp.h.
    private static final int NUMBER = 0;
    private static final int ARCHITECTURE = 4;
    private static final int FIRST_ARGUMENT = 16;
    private static final int ALLOW = 0x7fff0000;
    private static final int FAIL = 0x00050000;

    private final ByteBuffer program = ByteBuffer.allocate(1024).order(ByteOrder.LITTLE_ENDIAN);

    private SyscallFilter() {}

    /** On any other processor than these two, it refuses every call, and so no sandbox starts. */
    static byte[] compile() {
        boolean isArm = System.getProperty("os.arch").equals("aarch64");
        SyscallFilter filter = new SyscallFilter();
        filter.add(LOAD, 0, 0, ARCHITECTURE);
        filter.add(IF_EQUAL, 1, 0, isArm ? 0xc00000b7 : 0xc000003e);
        filter.add(RETURN, 0, 0, FAIL | ENOSYS);
        filter.add(LOAD, 0, 0, NUMBER);
        filter.refuse(IF_AT_LEAST, FIRST_X32_CALL, ENOSYS);
        for (Refused call : Refused.values()) {
            filter.refuse(IF_EQUAL, isArm ? call.arm : call.x86, call.error);
        }
        // In a user namespace of its own, a program could mount a file system of any size.
        int clone = isArm ? 220 : 56;
        filter.add(IF_EQUAL, 0, 3, clone);
        filter.add(LOAD, 0, 0, FIRST_ARGUMENT);
        filter.refuse(IF_ANY_BIT, CLONE_NEWUSER, EPERM);
        filter.add(RETURN, 0, 0, ALLOW);
        return Arrays.copyOf(filter.program.array(), filter.program.position());
    }

    private void refuse(short test, int value, int error) {
        add(test, 0, 1, value);
        add(RETURN, 0, 0, FAIL | error);
    }

    private void add(short instruction, int skipIfTrue, int skipIfFalse, int value) {
        program.putShort(instruction)
                .put((byte) skipIfTrue)
                .put((byte) skipIfFalse)
                .putInt(value);
    }
}
