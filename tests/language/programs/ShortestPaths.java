import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;

/** Dijkstra's algorithm and a breadth-first search, with generics and a Comparable. */
public class ShortestPaths {
    record Step<N>(N node, int cost) implements Comparable<Step<N>> {
        public int compareTo(Step<N> other) { return Integer.compare(cost, other.cost); }
    }

    static class Graph<N> {
        final Map<N, List<Step<N>>> edges = new HashMap<>();

        void connect(N from, N to, int cost) {
            edges.computeIfAbsent(from, node -> new LinkedList<>()).add(new Step<>(to, cost));
        }

        Map<N, Integer> search(N start, Queue<Step<N>> frontier) {
            Map<N, Integer> reached = new LinkedHashMap<>();
            frontier.add(new Step<>(start, 0));
            while (!frontier.isEmpty()) {
                Step<N> step = frontier.poll();
                if (reached.putIfAbsent(step.node, step.cost) != null) continue;
                for (Step<N> edge : edges.getOrDefault(step.node, Collections.emptyList()))
                    frontier.offer(new Step<>(edge.node, step.cost + edge.cost));
            }
            return reached;
        }
    }

    public static void main(String[] args) {
        Graph<Character> graph = new Graph<>();
        Random random = new Random(3);
        for (int i = 0; i < 90; i++)
            graph.connect((char) ('A' + random.nextInt(20)), (char) ('A' + random.nextInt(20)), 1 + random.nextInt(4));
        System.out.println(graph.search('A', new PriorityQueue<>()));
        System.out.println(graph.search('A', new ArrayDeque<>()));
    }
}
