package agon.store;

/** Makes a store's writes fail as they do on a full disk. */
public final class SmallDisk {
    private SmallDisk() {}

    public static void limit(Store store, int pages) {
        store.database().write(sql -> sql.number("PRAGMA max_page_count = " + pages));
    }
}
