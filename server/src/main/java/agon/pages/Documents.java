package agon.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.game.GameType;
import agon.game.Games;
import agon.http.Refusal;
import agon.http.Request;
import agon.http.Response;
import agon.http.Routes;
import agon.json.Json;
import agon.report.Components;
import agon.spec.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;

/** Serves the one document that every page starts from, and its scripts and styles. */
final class Documents {
    /** The same paths as app.js knows. At any other, it says that there is no such page. */
    private static final List<String> PAGES = List.of(
            "/",
            "/tournaments/{id}",
            "/tournaments/{id}/matches",
            "/matches/{id}",
            "/bots",
            "/play",
            "/lab",
            "/submit",
            "/class");

    private static final String FOLDER = "/agon/pages/web/";
    private static final List<String> STYLES = List.of(
            "site.css",
            "forms.css",
            "boards/boards.css",
            "boards/tiles.css",
            "match/match.css",
            "lab/lab.css",
            "class/class.css");
    private static final Pattern SCRIPT = Pattern.compile("([a-z]+/)?[a-z]+\\.js");
    private static final String GAME_STYLES =
            "<link rel=stylesheet href=\"/assets/games/NAME.css\" data-game=\"NAME\">";
    private static final Pattern GAME_FILE = Pattern.compile("games/((.+)\\.(js|css))");

    /** What a game's script may import, beside the report's modules. */
    private static final String BOARDS = "boards/";

    private static final String GAMES = "games/";
    private static final Pattern ASSET = Pattern.compile("/assets/([^\"]+)");

    private static final String CSS = "text/css; charset=utf-8";
    private static final String JAVASCRIPT = "text/javascript; charset=utf-8";

    /** Nothing inline may run but the import map, nothing may come from elsewhere, and no string may become markup. */
    private static final String POLICY = "default-src 'none'; script-src 'self' %s; style-src 'self'; img-src 'self';"
            + " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
            + " require-trusted-types-for 'script'";

    /** A site's own code lies in data URLs, and its data in scripts beside it, on a host or on a disk. */
    private static final String SITE_POLICY = "default-src 'none'; script-src 'self' file: data: %s; style-src data:;"
            + " img-src data:; base-uri 'none'; form-action 'none'";

    private final Games games;
    private final Map<String, Response> files = new ConcurrentHashMap<>();

    Documents(Games games) {
        this.games = games;
    }

    void install(Routes routes) {
        PAGES.forEach(page -> routes.get(page, request -> file(request, "index.html")));
        routes.get("/assets/*", request -> file(request, request.param("*")));
        routes.get("/data/*", Response::nothingAt);
        routes.get("/*", request -> cached("index.html").status(404));
    }

    /** A browser keeps each file, and asks only whether it has changed. */
    private Response file(Request request, String name) {
        Response file = cached(name);
        boolean isKept =
                request.header("If-None-Match").orElse("").equals(file.headers().get("ETag"));
        return isKept ? new Response(304, file.headers(), new byte[0]) : file;
    }

    private Response cached(String name) {
        return files.computeIfAbsent(name, first -> {
            Response file = read(name);
            return file.header("Cache-Control", "no-cache")
                    .header("ETag", "W/\"" + Arrays.hashCode(file.body()) + "\"");
        });
    }

    private Response read(String name) {
        Matcher ofGame = GAME_FILE.matcher(name);
        if (ofGame.matches() && games.types().names().contains(ofGame.group(2))) {
            return Response.of(
                    ofGame.group(3).equals("js") ? JAVASCRIPT : CSS,
                    // A game of the server's own may have a bundled game's name, but not its view.
                    games.offered().containsKey(ofGame.group(2))
                            ? ""
                            : gameFile(games.types().get(ofGame.group(2)), ofGame.group(1)));
        }
        return switch (name) {
            case "index.html" -> document();
            case "icon.svg" -> Response.of("image/svg+xml", own(name));
            case "styles.css" ->
                Response.of(
                        CSS,
                        Components.styles()
                                + STYLES.stream().map(Documents::own).collect(Collectors.joining()));
            case Components.PREACT, Components.UPLOT -> Response.of(JAVASCRIPT, Components.module(name));
            default -> Response.of(JAVASCRIPT, script(name));
        };
    }

    /** The one document of a site, which holds every script and style, and the site's table of contents. */
    String standalone(Object contents) {
        List<String> entries = new ArrayList<>(List.of("app.js"));
        gameNames().forEach(game -> entries.add(GAMES + game + ".js"));
        Map<String, String> modules = Components.inline(entries, this::sourceOrNothing);
        String importMap = Json.write(Map.of("imports", modules));
        String page = ASSET.matcher(own("site.html").replace("GAME_STYLES", gameStyles()))
                .replaceAll(found -> {
                    Response file = read(URLDecoder.decode(found.group(1), UTF_8));
                    String type = Objects.requireNonNull(file.headers().get("Content-Type"));
                    return modules.getOrDefault(
                            found.group(1), Components.dataUrl(type.replace(" ", ""), new String(file.body(), UTF_8)));
                });
        return page.replace("SITE_POLICY", SITE_POLICY.formatted(Components.allowing(importMap)))
                .replace("IMPORT_MAP", importMap)
                // It comes last, since it has users' text. With no < left in it, no name can end the script element.
                .replace("SITE_CONTENTS", Json.write(contents).replace("<", "\\u003c"));
    }

    /** A plug-in's script may import what isn't there. It then fails in the browser, which gives its game the plain board. */
    private String sourceOrNothing(String module) {
        try {
            return new String(read(URLDecoder.decode(module, UTF_8)).body(), UTF_8);
        } catch (Refusal missing) {
            return "";
        }
    }

    /** As they are written in a URL. */
    private List<String> gameNames() {
        return games.types().names().stream()
                .map(game -> URLEncoder.encode(game, UTF_8).replace("+", "%20"))
                .toList();
    }

    private String gameStyles() {
        return gameNames().stream()
                .map(game -> GAME_STYLES.replace("NAME", game))
                .collect(Collectors.joining());
    }

    private Response document() {
        Map<String, String> imports = new TreeMap<>();
        List.of(Components.PREACT, Components.UPLOT, Components.OWN, BOARDS, GAMES)
                .forEach(name -> imports.put(name, "/assets/" + name));
        String importMap = Json.write(Map.of("imports", imports));
        String page = own("index.html").replace("IMPORT_MAP", importMap).replace("GAME_STYLES", gameStyles());
        return Response.of("text/html; charset=utf-8", page)
                .header("Content-Security-Policy", POLICY.formatted(Components.allowing(importMap)))
                .header("Referrer-Policy", "same-origin");
    }

    private static String script(String name) {
        Refusal missing = Refusal.notFound("there is no file " + BadInput.quote(name));
        if (!SCRIPT.matcher(name).matches()) {
            throw missing;
        }
        try {
            return name.startsWith(Components.OWN) ? Components.module(name) : own(name);
        } catch (UncheckedIOException absent) {
            throw missing;
        }
    }

    /** A file that lies beside a game's class. A missing one is served empty, which gives the game the plain board. */
    private static String gameFile(GameType type, String name) {
        URL file = type.getClass().getResource(name);
        try {
            return file == null ? "" : IOUtils.toString(file, UTF_8);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private static String own(String name) {
        return Components.text(FOLDER + name);
    }
}
