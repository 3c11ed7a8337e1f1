package agon.pages;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/**
 * Values of one kind in a site, by number. Neighbours share a file, which compresses far better than a file for each and
 * keeps a million matches within what a file host takes. A page then loads only the file that it needs.
 */
final class SiteTable {
    /** In rows of about 200 bytes, such as one move with its board. A full file is about 200 kB once it is zipped. */
    private static final int ROWS_A_FILE = 10_000;

    /** A file, with the lowest and highest of its keys. */
    record Part(long first, long last, String file) {}

    private final SiteFolder folder;
    private final Executor packers;
    private final List<CompletableFuture<Part>> parts = new ArrayList<>();
    private NavigableMap<Long, Supplier<?>> unpacked = new TreeMap<>();
    private long rows;

    SiteTable(SiteFolder folder, Executor packers) {
        this.folder = folder;
        this.packers = packers;
    }

    /** The value is made later, on a packer's thread. */
    void put(long key, long itsRows, Supplier<?> value) {
        unpacked.put(key, value);
        rows += itsRows;
        if (rows >= ROWS_A_FILE) {
            endFile();
        }
    }

    void endFile() {
        NavigableMap<Long, Supplier<?>> values = unpacked;
        if (!values.isEmpty()) {
            parts.add(CompletableFuture.supplyAsync(() -> pack(values), packers));
        }
        unpacked = new TreeMap<>();
        rows = 0;
    }

    /** Waits until all is written. */
    List<Part> finish() {
        endFile();
        return parts.stream().map(CompletableFuture::join).toList();
    }

    private Part pack(NavigableMap<Long, Supplier<?>> values) {
        Map<Long, Object> made = new LinkedHashMap<>();
        values.forEach((key, value) -> made.put(key, value.get()));
        try {
            return new Part(values.firstKey(), values.lastKey(), folder.pack(made));
        } catch (IOException unwritten) {
            throw new UncheckedIOException(unwritten);
        }
    }
}
