package agon.windows;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.io.IOException;

/**
 * Windows' counterpart of a process group: a process, with all that it starts. Windows kills them all once the job is
 * closed, and closes it however Agon ends.
 */
public final class JobObject implements AutoCloseable {
    private static final int EXTENDED_LIMIT_INFORMATION = 9;
    private static final int LIMITS_BYTES = Native.POINTER_SIZE == 8 ? 144 : 112;

    /** In the limits, the flags come after two times of 64 bits each. */
    private static final int INDEX_OF_FLAGS = 4;

    private static final int KILL_ON_JOB_CLOSE = 0x2000;

    /** A program that crashes would otherwise wait for someone to close a dialog box. */
    private static final int DIE_ON_UNHANDLED_EXCEPTION = 0x400;

    private static final int SET_QUOTA_AND_TERMINATE = 0x101;

    private final Pointer job;

    /** Make it before the process, so that the process has no time to start another before it is added. */
    public JobObject() throws IOException {
        Pointer made = Kernel32.CreateJobObjectW(null, null);
        int[] limits = new int[LIMITS_BYTES / Integer.BYTES];
        limits[INDEX_OF_FLAGS] = KILL_ON_JOB_CLOSE | DIE_ON_UNHANDLED_EXCEPTION;
        if (made == null || !Kernel32.SetInformationJobObject(made, EXTENDED_LIMIT_INFORMATION, limits, LIMITS_BYTES)) {
            throw new IOException("Windows made no job object, error=" + Native.getLastError());
        }
        job = made;
    }

    /** It does nothing if the process has exited already. */
    public void add(Process process) {
        Pointer handle = Kernel32.OpenProcess(SET_QUOTA_AND_TERMINATE, false, (int) process.pid());
        if (handle != null) {
            Kernel32.AssignProcessToJobObject(job, handle);
            Kernel32.CloseHandle(handle);
        }
    }

    @Override
    public void close() {
        Kernel32.CloseHandle(job);
    }
}
