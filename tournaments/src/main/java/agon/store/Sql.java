package agon.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Statements on one connection, with users' text always bound as a parameter. */
record Sql(Connection connection) {
    /** Makes a value of the current row. */
    @FunctionalInterface
    interface Mapper<T> {
        T map(ResultSet row) throws SQLException;
    }

    /** Takes the current row. */
    @FunctionalInterface
    interface Handler {
        void accept(ResultSet row) throws SQLException;
    }

    /** Commits the work, or rolls it back however it fails, so that the connection can be used again. */
    <T> T transact(String begin, Database.Work<T> work) throws SQLException {
        update(begin);
        try {
            T result = work.on(this);
            update("COMMIT");
            return result;
        } catch (SQLException | RuntimeException | Error failure) {
            try {
                update("ROLLBACK");
            } catch (SQLException alreadyRolledBack) {
                failure.addSuppressed(alreadyRolledBack);
            }
            throw failure;
        }
    }

    /** Runs any number of statements that have no parameters, each to its end. */
    int script(String statements) throws SQLException {
        try (Statement script = connection.createStatement()) {
            return script.executeUpdate(statements);
        }
    }

    /** Returns the number of rows changed. */
    int update(String statement, @Nullable Object... parameters) throws SQLException {
        try (PreparedStatement prepared = connection.prepareStatement(statement)) {
            return bind(prepared, parameters).executeUpdate();
        }
    }

    /** Streams the rows, so that there may be any number. */
    void each(String query, Handler handler, @Nullable Object... parameters) throws SQLException {
        try (PreparedStatement prepared = connection.prepareStatement(query);
                ResultSet rows = bind(prepared, parameters).executeQuery()) {
            while (rows.next()) {
                handler.accept(rows);
            }
        }
    }

    <T> List<T> list(String query, Mapper<T> mapper, @Nullable Object... parameters) throws SQLException {
        List<T> values = new ArrayList<>();
        each(query, row -> values.add(mapper.map(row)), parameters);
        return values;
    }

    /** The first rows, as many as it takes for their weights to reach {@code enough}. */
    <T> List<T> take(String query, Mapper<T> mapper, ToLongFunction<T> weight, long enough, Object... parameters)
            throws SQLException {
        List<T> values = new ArrayList<>();
        try (PreparedStatement prepared = connection.prepareStatement(query);
                ResultSet rows = bind(prepared, parameters).executeQuery()) {
            for (long taken = 0; taken < enough && rows.next(); ) {
                T value = mapper.map(rows);
                values.add(value);
                taken += weight.applyAsLong(value);
            }
        }
        return values;
    }

    <T> Optional<T> first(String query, Mapper<T> mapper, @Nullable Object... parameters) throws SQLException {
        return list(query, mapper, parameters).stream().findFirst();
    }

    /** For a query that always gives one number. */
    long number(String query, @Nullable Object... parameters) throws SQLException {
        return first(query, row -> row.getLong(1), parameters).orElseThrow();
    }

    private static PreparedStatement bind(PreparedStatement statement, @Nullable Object... parameters)
            throws SQLException {
        for (int i = 0; i < parameters.length; i++) {
            statement.setObject(i + 1, parameters[i]);
        }
        return statement;
    }
}
