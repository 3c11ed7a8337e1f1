package agon.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import agon.game.GameType;
import agon.game.Games;
import agon.match.MatchRecord;
import agon.match.Setup;
import agon.result.Result;
import agon.run.Run;
import agon.store.MatchWriter;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.Architectures.LayeredArchitecture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** What each module may use. */
    private static final Map<String, List<String>> USES = Map.of(
            "rules", List.of(),
            "agents", List.of("rules"),
            "games", List.of("rules", "agents"),
            "protocol", List.of("rules"),
            "referee", List.of("rules", "agents", "protocol"),
            "tournaments", List.of("rules", "agents", "protocol", "referee"),
            "server", List.of("rules", "agents", "protocol", "referee", "tournaments"),
            "workers", List.of("rules", "agents", "protocol", "referee", "tournaments"),
            "cli", List.of("rules", "agents", "protocol", "referee", "tournaments", "server", "workers"));

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes") && !location.contains("-test-"))
            .importPackages("agon");

    private final Map<JavaClass, String> modules = new HashMap<>();

    @Test
    void modulesUseOnlyThoseBeneathThem() {
        LayeredArchitecture rule =
                layeredArchitecture().consideringOnlyDependenciesInLayers().withOptionalLayers(true);
        for (String module : USES.keySet()) {
            rule = rule.layer(module)
                    .definedBy(DescribedPredicate.describe(module, type -> module.equals(moduleOf(type))));
        }
        for (String module : USES.keySet()) {
            rule = USES.get(module).isEmpty()
                    ? rule.whereLayer(module).mayNotAccessAnyLayer()
                    : rule.whereLayer(module)
                            .mayOnlyAccessLayers(USES.get(module).toArray(String[]::new));
        }
        rule.check(PRODUCT);
        assertThat(PRODUCT).allMatch(type -> USES.containsKey(moduleOf(type)));
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("agon.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void onlyTheStoreRunsSql() {
        noClasses()
                .that()
                .resideOutsideOfPackage("agon.store")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.sql", "org.sqlite")
                .check(PRODUCT);
    }

    @Test
    void everyPackageSaysWhatItIsForAndThatItIsFreeOfNulls() {
        assertThat(PRODUCT).allMatch(type -> type.getPackage().isAnnotatedWith(NullMarked.class));
    }

    @Test
    void noPackageLiesInTwoModules() {
        Map<String, Set<String>> modulesOfPackage =
                PRODUCT.stream().collect(groupingBy(JavaClass::getPackageName, mapping(this::moduleOf, toSet())));
        assertThat(modulesOfPackage)
                .allSatisfy((name, owners) -> assertThat(owners).as(name).hasSize(1));
    }

    /** The Java client was released with a {@code Bot} and a {@code Server} of its own. */
    @Test
    void aTopLevelNameMeansOneThing() {
        assertThat(PRODUCT.stream()
                        .filter(type ->
                                type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
                        .filter(type -> !List.of("agon.client.Bot", "agon.client.Server")
                                .contains(type.getName()))
                        .map(JavaClass::getSimpleName))
                .doesNotHaveDuplicates();
    }

    @Test
    void onlyARunStoresRatedMatches() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Run.class, MatchWriter.class)
                .should()
                .callMethod(MatchWriter.class, "save", long.class, Setup.class, MatchRecord.class, Result.class)
                .check(PRODUCT);
    }

    /** Nor does one game import another. */
    @Test
    void generalCodeImportsNoGame() {
        for (GameType game : Games.bundled().types().all()) {
            String folder = game.getClass().getPackageName() + "..";
            noClasses()
                    .that()
                    .resideOutsideOfPackage(folder)
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(folder)
                    .check(PRODUCT);
        }
    }

    /**
     * Plain numbers are passed over, and so are {@code tree} and {@code exec}, which are everyday words here. So is the list
     * of a course's Python modules, one of which has a game's name.
     */
    @Test
    void generalCodeNamesNoGameOutsideItsComments() throws IOException {
        Pattern names = Pattern.compile(Games.bundled().types().names().stream()
                .filter(name -> !List.of("tree", "exec").contains(name))
                .collect(joining("|", "(?i)\\b(", ")\\b")));
        for (String module :
                USES.keySet().stream().filter(name -> !name.equals("games")).toList()) {
            try (Stream<Path> files = Files.walk(Agon.ROOT.resolve(module).resolve("src/main"))) {
                for (Path file : files.filter(path -> path.toString().matches(".*\\.(java|js|css|html|yaml)"))
                        .toList()) {
                    String code = Files.readString(file)
                            .replaceAll("(?s:/\\*.*?\\*/)|// .*|COURSE_MODULES = [^;]*|[ (]\\d+[;,)]", "");
                    assertThat(names.matcher(code).results().map(MatchResult::group))
                            .as(file.toString())
                            .isEmpty();
                }
            }
        }
    }

    private String moduleOf(JavaClass type) {
        return modules.computeIfAbsent(type, first -> {
            String source =
                    "src/main/java/" + type.getName().replaceAll("\\$.*", "").replace('.', '/') + ".java";
            return USES.keySet().stream()
                    .filter(module -> Files.exists(Agon.ROOT.resolve(module).resolve(source)))
                    .findFirst()
                    .orElse("");
        });
    }
}
