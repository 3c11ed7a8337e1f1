package agon.spec;

/** Something that users choose by name, and that {@code agon list} describes. */
public interface Named {
    /** In lower case, as a spec has it. */
    String name();

    /** One sentence. */
    String summary();
}
