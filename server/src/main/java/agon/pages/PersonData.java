package agon.pages;

import agon.access.Accounts;
import agon.access.Identity;
import agon.http.Request;
import agon.match.Entrant;
import agon.server.Services;
import agon.store.StoredMatch;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The matches of the person in a browser whose token, or guest's pass, comes with the request. */
record PersonData(Services services) {
    private static final int FINISHED = 20;

    /**
     * @param name null if the token is unknown
     * @param playing the ID of the match that they are in
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Person(@Nullable String name, @Nullable Long playing, List<MatchLine> finished) {}

    Person get(Request request) {
        String token = request.header("Authorization").orElse("").replaceFirst("^Bearer ", "");
        return new Accounts(services.store())
                .person(token, request.admitsGuests())
                .map(Identity::name)
                .map(this::named)
                .orElse(new Person(null, null, List.of()));
    }

    /** A match is stored before it stops being live, so in this order none is missed. */
    private Person named(String name) {
        Long playing = services.lobby().liveMatches().of(name).stream()
                .filter(match -> match.setup().seats().stream().anyMatch(seat -> seat.kind() == Entrant.Kind.HUMAN))
                .map(match -> match.setup().id())
                .findFirst()
                .orElse(null);
        List<StoredMatch> finished = services.store().unrated().of(name, name::equals, match -> true, FINISHED);
        return new Person(name, playing, finished.stream().map(MatchLine::of).toList());
    }
}
