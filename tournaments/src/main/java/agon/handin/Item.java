package agon.handin;

import agon.spec.BadInput;
import agon.submission.Member;
import agon.submission.Recipe;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A file or folder at the top of a class's zip or folder.
 *
 * @param members a folder's, with paths from inside it, or else the file itself
 * @param location where it is on the disk, unless it is in a zip
 * @param unreadable why its members could not be listed, if they could not
 */
record Item(
        String name,
        boolean isFolder,
        List<Member> members,
        @Nullable Path location,
        @Nullable String unreadable) {
    /** What is at the top of these members. */
    static List<Item> of(List<Member> members) {
        Map<String, List<Member>> byTop = new TreeMap<>();
        members.forEach(member -> byTop.computeIfAbsent(member.path().split("/", 2)[0], top -> new ArrayList<>())
                .add(member));
        List<Item> items = new ArrayList<>();
        byTop.forEach((top, all) -> {
            List<Member> inside = all.stream()
                    .filter(member -> !member.path().equals(top))
                    .map(member -> member.at(member.path().substring(top.length() + 1)))
                    .toList();
            boolean isFolder = !inside.isEmpty() || all.get(0).type() == Member.Type.FOLDER;
            items.add(new Item(top, isFolder, isFolder ? inside : all, null, null));
        });
        return items;
    }

    static Item of(String name, Path path) {
        boolean isFolder = Files.isDirectory(path);
        try {
            return new Item(
                    name,
                    isFolder,
                    Member.list(path, isFolder ? "" : path.getFileName().toString()),
                    path,
                    null);
        } catch (IOException | BadInput failure) {
            return new Item(name, isFolder, List.of(), path, "it can't be read: " + failure.getMessage());
        }
    }

    /** Its members, with a file under another name. */
    List<Member> renamed(String fileName) {
        return isFolder
                ? members
                : members.stream().map(file -> file.at(fileName)).toList();
    }

    boolean hasMainFile() {
        return isFolder && members.stream().anyMatch(member -> Recipe.isMainFile(member.path()));
    }

    boolean isMainFile() {
        return !isFolder && Recipe.isMainFile(name);
    }
}
