package agon.spec;

/** Holds the name and summary of a class that {@link java.util.ServiceLoader} makes, which can't be a record of them. */
public abstract class AbstractNamed implements Named {
    private final String name;
    private final String summary;

    protected AbstractNamed(String name, String summary) {
        this.name = name;
        this.summary = summary;
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final String summary() {
        return summary;
    }
}
