package agon.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
