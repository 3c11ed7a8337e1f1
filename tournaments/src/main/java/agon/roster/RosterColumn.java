package agon.roster;

import agon.text.Sheet;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** What a roster's column holds, told from the titles that learning platforms and teachers give it. */
public enum RosterColumn {
    NAME("name fullname student studentname studentfullname displayname sortablename names participant"
            + " firstnamelastname firstnamesurname lastnamefirstname vollstandigername nomcomplet nombrecompleto"),
    FIRST_NAME("firstname givenname givennames forename first studentfirstname vorname prenom nombre voornaam nome"),
    LAST_NAME("lastname surname familyname last studentlastname nachname nom nomdefamille apellido apellidos"
            + " achternaam cognome sobrenome"),
    LOGIN("identifier rosteridentifier username login sisloginid loginid loginname netid anmeldename benutzername"
            + " githubusername github"),
    EMAIL("email emailaddress mail mailaddress emailadresse adressedecourriel courriel direcciondecorreo correo"
            + " emailadres indirizzoemail enderecodeemail"),
    NUMBER("id sid sisuserid studentid studentnumber studentno idnumber orgdefinedid userid uid uin matrikelnummer"
            + " idnummer numerodidentification numerodeid codiceidentificativo numerodeidentificacao"
            + " canvasuserid studentsisid uniqueuserid"),
    ROLE("role roles rolle");

    /** Each of a roster's rows asks about the same titles. */
    private static final Map<String, Optional<RosterColumn>> BY_TITLE = new ConcurrentHashMap<>();

    /** As {@link Sheet#key} gives them, the likeliest first. */
    @SuppressWarnings("ImmutableEnumChecker")
    public final List<String> keys;

    RosterColumn(String keys) {
        this.keys = List.of(keys.split(" "));
    }

    public static Optional<RosterColumn> of(String title) {
        return BY_TITLE.computeIfAbsent(title, written -> withKey(Sheet.key(written)));
    }

    public static Optional<RosterColumn> withKey(String key) {
        return Arrays.stream(values()).filter(kind -> kind.keys.contains(key)).findFirst();
    }

    /** Whether no two students have the same. */
    public boolean identifies() {
        return this == LOGIN || this == EMAIL || this == NUMBER;
    }
}
