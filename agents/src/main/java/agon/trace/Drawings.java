package agon.trace;

import agon.agent.Values;
import java.util.List;

/** A trace as indented text, and in Graphviz's language. */
public final class Drawings {
    private Drawings() {}

    public static String text(TraceNode root) {
        StringBuilder text = new StringBuilder();
        outline(root, "", "", text);
        return text.toString();
    }

    public static String graphviz(TraceNode root) {
        StringBuilder dot = new StringBuilder("digraph search {\n  ordering=out;\n");
        draw(root, 0, dot);
        return dot.append("}\n").toString();
    }

    private static void outline(TraceNode node, String branch, String indent, StringBuilder text) {
        text.append(branch).append(node.move() == null ? "" : edge(node) + "  ");
        text.append(String.join("  ", caption(node))).append('\n');
        List<TraceNode> children = node.children();
        for (int i = 0; i < children.size(); i++) {
            boolean last = i == children.size() - 1;
            outline(children.get(i), indent + (last ? "└─ " : "├─ "), indent + (last ? "   " : "│  "), text);
        }
    }

    /** Numbers the nodes from {@code id}, and returns the next number that is free. */
    private static int draw(TraceNode node, int id, StringBuilder dot) {
        String caption = quoted(String.join("\n", caption(node)));
        dot.append("  n" + id + " [label=" + caption + ", shape=" + shape(node) + style(node) + "];\n");
        int next = id + 1;
        for (TraceNode child : node.children()) {
            dot.append("  n" + id + " -> n" + next + " [label=" + quoted(edge(child)) + style(child) + "];\n");
            next = draw(child, next, dot);
        }
        return next;
    }

    private static String edge(TraceNode node) {
        Double probability = node.probability();
        return node.move() + (probability == null ? "" : " p=" + Values.describe(probability));
    }

    private static List<String> caption(TraceNode node) {
        if (node.pruned()) {
            return List.of(node.label());
        }
        String summary = node.turn() + " " + node.label();
        return node.hidden() == 0 ? List.of(summary) : List.of(summary, "(" + node.hidden() + " more below)");
    }

    /** MAX points up and MIN down, as in the books. */
    private static String shape(TraceNode node) {
        return switch (node.turn()) {
            case "max" -> "house";
            case "min" -> "invhouse";
            case "chance" -> "ellipse";
            default -> "box";
        };
    }

    private static String style(TraceNode node) {
        return node.pruned() ? ", style=dashed, color=gray, fontcolor=gray" : "";
    }

    private static String quoted(String text) {
        String escaped = text.replace("\\", "\\\\").replace("\"", "\\\"").replace("&", "&amp;");
        return '"' + escaped.replace("\n", "\\n") + '"';
    }
}
