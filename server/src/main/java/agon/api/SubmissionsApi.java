package agon.api;

import agon.access.Accounts;
import agon.access.BotNames;
import agon.http.Refusal;
import agon.http.Request;
import agon.http.Response;
import agon.http.Routes;
import agon.spec.BadInput;
import agon.store.Account;
import agon.store.Store;
import agon.store.StoredVersion;
import agon.submission.Bundle;
import agon.upload.Intake;
import agon.upload.Uploads;
import agon.upload.VersionView;
import java.util.Map;
import java.util.Optional;

/** The routes for handed-in code. Each needs a token, and shows a version only to its author and to organisers. */
public record SubmissionsApi(Store store, Intake intake, Uploads uploads) {
    static final String PATH = "/api/submissions";

    public SubmissionsApi(Store store, Intake intake) {
        this(store, intake, new Uploads(store, intake));
    }

    public void install(Routes routes) {
        routes.allow(new Routes.Upload(PATH, Uploads.MOST_BYTES, this::sender));
        routes.post(PATH, this::upload);
        routes.get(PATH, this::list);
        routes.get(PATH + "/{id}", request -> Response.json(VersionView.of(version(request), intake)));
        routes.get(PATH + "/{id}/code", this::code);
        routes.post(PATH + "/{id}/test", this::test);
        routes.post("/api/tokens", this::resetToken);
    }

    private String sender(Request request) {
        Account author = request.requireAccount();
        uploads.admit(author, request.query("game"));
        return author.key();
    }

    /** The body is a zip, or the one file that {@code file} names. */
    private Response upload(Request request) {
        Optional<String> file = request.query("file");
        StoredVersion version = uploads.accept(
                request.requireAccount(),
                request.query("game"),
                () -> file.map(name -> Bundle.of(name, request.content()))
                        .orElseGet(() -> Bundle.unzip(request.content())));
        return Response.json(VersionView.of(version, intake)).status(201).header("Location", PATH + "/" + version.id());
    }

    private Response list(Request request) {
        Account asker = request.requireAccount();
        String key = asker.isAdmin() ? request.query("name").map(BotNames::key).orElse(null) : asker.key();
        Page page = new Page(request, "before");
        return page.of(
                store.versions().before(page.from(Long.MAX_VALUE), key, page.wanted()),
                StoredVersion::id,
                version -> VersionView.of(version, intake));
    }

    private Response code(Request request) {
        return Response.of(
                        "application/zip", store.versions().zip(version(request).id()))
                .header("Content-Disposition", "attachment");
    }

    private Response test(Request request) {
        StoredVersion version = version(request);
        if (version.state() == StoredVersion.State.WAITING) {
            throw new Refusal(409, "that version is still waiting for its first test");
        }
        long match = intake.tests().start(version, request.query("opponent"));
        return Response.json(Map.of("match", match)).status(201).header("Location", "/api/matches/" + match);
    }

    /** The old token stops working at once. An organiser's own is reset only on the server's machine. */
    private Response resetToken(Request request) {
        if (!request.requireAccount().isAdmin()) {
            throw new Refusal(403, "only an organiser may reset a token");
        }
        Accounts accounts = new Accounts(store);
        String name = request.query("name").orElse("");
        Account bot = accounts.byName(name)
                .filter(account -> !account.isAdmin())
                .orElseThrow(() -> Refusal.notFound("no bot is registered as " + BadInput.quote(name)));
        return Response.json(accounts.renew(bot));
    }

    /** Another's version is answered as one that doesn't exist. */
    private StoredVersion version(Request request) {
        Account asker = request.requireAccount();
        long id = request.number("id");
        return store.versions()
                .find(id)
                .filter(version -> asker.isAdmin() || version.key().equals(asker.key()))
                .orElseThrow(() -> Refusal.notFound("you have no version with the ID " + id));
    }
}
