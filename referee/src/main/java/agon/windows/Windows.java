package agon.windows;

import com.sun.jna.NativeLibrary;
import java.io.File;

/** Tells whether this is Windows. On other systems, nothing in this package loads a native library. */
public final class Windows {
    private Windows() {}

    public static boolean isThisSystem() {
        return File.separatorChar == '\\';
    }

    /** Makes this process's timers accurate to a millisecond. Windows would wake a thread up to 16 ms late. */
    public static void sharpenTimers() {
        NativeLibrary.getInstance("winmm").getFunction("timeBeginPeriod").invokeInt(new Object[] {1});
    }
}
