package agon.windows;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import org.jspecify.annotations.Nullable;

/** The calls that Agon makes to Windows, under their own names. */
final class Kernel32 {
    static {
        Native.register(Kernel32.class, "kernel32");
    }

    private Kernel32() {}

    static native @Nullable Pointer GetStdHandle(int which);

    static native int GetFileType(@Nullable Pointer file);

    static native boolean GetConsoleMode(@Nullable Pointer console, int[] mode);

    static native boolean WriteConsoleW(
            @Nullable Pointer console, char[] text, int length, int[] written, @Nullable Pointer reserved);

    static native @Nullable Pointer CreateJobObjectW(@Nullable Pointer security, @Nullable Pointer name);

    static native boolean SetInformationJobObject(Pointer job, int kind, int[] information, int bytes);

    static native @Nullable Pointer OpenProcess(int rights, boolean isInherited, int pid);

    static native boolean AssignProcessToJobObject(Pointer job, Pointer process);

    static native boolean CloseHandle(Pointer handle);
}
