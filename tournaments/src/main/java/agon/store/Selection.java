package agon.store;

/** Which tournaments a listing shows, and in what order. It is newest first unless the name says otherwise. */
public enum Selection {
    LADDERS("schedule = 'LADDER'", "id"),
    TOURNAMENTS("schedule <> 'LADDER'", "id"),
    BUSIEST_OPEN_LADDERS("schedule = 'LADDER' AND NOT finished", "played"),
    // These two leave out the lab's races, of which a class starts hundreds.
    ALL_BUT_OPEN_LADDERS("iif(schedule = 'LADDER', finished, owner <> 'AUTOMATIC')", "id"),
    UNFINISHED_TOURNAMENTS("schedule <> 'LADDER' AND NOT finished AND owner <> 'AUTOMATIC'", "id");

    final String query;

    Selection(String condition, String order) {
        query = "SELECT id FROM tournaments WHERE (" + condition + ") AND id < ? ORDER BY " + order + " DESC LIMIT ?";
    }
}
