package agon.twenty48;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** 2048 as its rules are told, on face values, for checking the fast version. */
final class Slow2048 {
    private int[][] faces = new int[4][4];
    private long score;
    private int spawnsDue = 2;

    Slow2048() {}

    Slow2048(String position) {
        faces = Arrays.stream(position.split("/"))
                .map(row -> Arrays.stream(row.split(","))
                        .mapToInt(Integer::parseInt)
                        .toArray())
                .toArray(int[][]::new);
        spawnsDue = 0;
    }

    List<String> legal() {
        if (spawnsDue == 0) {
            return Stream.of("up", "down", "left", "right")
                    .filter(this::changes)
                    .toList();
        }
        List<String> spawns = new ArrayList<>();
        for (int row = 0; row < 4; row++) {
            for (int column = 0; column < 4; column++) {
                if (faces[row][column] == 0) {
                    String square = "abcd".charAt(column) + "" + (row + 1);
                    spawns.addAll(List.of("2@" + square, "4@" + square));
                }
            }
        }
        spawns.sort(Comparator.comparing(spawn -> spawn.charAt(0)));
        return spawns;
    }

    void play(String move) {
        if (spawnsDue > 0) {
            faces[move.charAt(3) - '1'][move.charAt(2) - 'a'] = move.charAt(0) - '0';
            spawnsDue--;
            return;
        }
        int turns = List.of("left", "down", "right", "up").indexOf(move);
        for (int turn = 0; turn < 4; turn++) {
            if (turn == turns) {
                faces = Arrays.stream(faces).map(this::slideLeft).toArray(int[][]::new);
            }
            turnClockwise();
        }
        spawnsDue = 1;
    }

    List<List<Integer>> board() {
        return Arrays.stream(faces)
                .map(row -> Arrays.stream(row).boxed().toList())
                .toList();
    }

    long score() {
        return score;
    }

    private boolean changes(String slide) {
        Slow2048 trial = new Slow2048();
        trial.faces = faces;
        trial.spawnsDue = 0;
        trial.play(slide);
        return !trial.board().equals(board());
    }

    private int[] slideLeft(int[] row) {
        List<Integer> tiles = new ArrayList<>(
                Arrays.stream(row).filter(face -> face > 0).boxed().toList());
        int[] slid = new int[4];
        for (int i = 0; !tiles.isEmpty(); i++) {
            slid[i] = tiles.remove(0);
            if (!tiles.isEmpty() && tiles.get(0) == slid[i]) {
                slid[i] += tiles.remove(0);
                score += slid[i];
            }
        }
        return slid;
    }

    private void turnClockwise() {
        int[][] turned = new int[4][4];
        for (int row = 0; row < 4; row++) {
            for (int column = 0; column < 4; column++) {
                turned[column][3 - row] = faces[row][column];
            }
        }
        faces = turned;
    }
}
