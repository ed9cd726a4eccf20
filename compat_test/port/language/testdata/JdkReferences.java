import java.util.*;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.io.*;

/** Null and arrays in collections, computed patterns, and Writables in formats. */
class JdkReferences extends Show {
    static class Box implements Comparable<Box> {
        public int compareTo(Box other) { return 0; }
        public String toString() { return "box"; }
    }

    static Box none(String key) { return key.isEmpty() ? new Box() : null; }
    static Box neither(Box a, Box b) { return null; }

    static void run() {
        refused(none("x"));
        for (String key : new String[] {null, "a"}) {
            sought(key, new HashMap<>(), new ArrayList<>());
            sought(key, new TreeMap<>(), new TreeSet<>());
            sought(key, new Hashtable<>(), new HashSet<>());
        }
        computed(new HashMap<>());
        computed(new TreeMap<>());
        counted(new HashMap<>(), new HashMap<>());
        arrays(new TreeMap<>());
        arrays(new HashMap<>(64));
        arrays(new LinkedHashMap<>(new HashMap<>(new TreeMap<>())));
        JdkReferences.<byte[]>generic(new byte[] {1}, array -> array[0] = 2, array -> p(array[0]));
        for (String pattern : new String[] {"b+", "[^a]", "^"}) searched(pattern, "ab\ud83d\ude00b");
        for (String pattern : new String[] {"", "b*"}) searched(pattern, "ab\u00e9b");
        Object[] objects = {new IntWritable(3), new DoubleWritable(2e23), new BooleanWritable(false), new Text("t")};
        for (Object object : objects) {
            for (String format : new String[] {"%d", "%x", "%c", "%f", "%5s", "%b", "%h", "%tY"}) t(() -> String.format(format, object));
        }
        for (String format : new String[] {"%d", "%s"}) t(() -> String.format(format, new LongWritable(3)));
    }

    static void searched(String expression, String text) {
        java.util.regex.Pattern pattern = java.util.regex.Pattern.compile(expression);
        java.util.regex.Matcher matcher = pattern.matcher(text);
        while (matcher.find()) p(matcher.start(), matcher.end());
        p(Arrays.asList(text.split(expression)), Arrays.asList(pattern.split(text)), text.replaceFirst(expression, "-"), matcher.replaceAll("-"));
    }

    static void refused(Box nothing) {
        v(() -> new ArrayDeque<Box>().add(nothing));
        v(() -> new ArrayDeque<Box>().push(nothing));
        v(() -> new ArrayDeque<Box>(Arrays.asList(nothing, nothing)));
        v(() -> new LinkedList<Box>().push(nothing));
        v(() -> new PriorityQueue<Box>().add(nothing));
        v(() -> new PriorityQueue<Box>(Arrays.asList(nothing, nothing)));
        v(() -> new Hashtable<String, Box>().put("a", nothing));
        v(() -> new Hashtable<Box, String>().get(nothing));
        v(() -> new ConcurrentHashMap<Box, String>().put(nothing, "a"));
        v(() -> new TreeMap<Box, String>().put(nothing, "a"));
        v(() -> new TreeMap<Box, String>().get(nothing));
        v(() -> new TreeSet<Box>().add(nothing));
        v(() -> new TreeSet<Box>((a, b) -> 0).add(nothing));
        v(() -> new TreeSet<String>((a, b) -> Integer.parseInt(a) - Integer.parseInt(b)).add("x"));
        v(() -> List.of(nothing));
        v(() -> Map.of("a", nothing));
        v(() -> new HashMap<String, Box>().merge("a", nothing, (a, b) -> a));
    }

    static void sought(String key, Map<String, Integer> map, Collection<String> all) {
        map.put("a", 1);
        all.add("a");
        t(() -> map.get(key));
        t(() -> map.getOrDefault(key, 7));
        t(() -> map.containsKey(key));
        t(() -> all.contains(key));
        Integer missing = map.getOrDefault("b", null);
        p(missing, map.getOrDefault("a", null));
    }

    static void computed(Map<String, Box> map) {
        Box box = new Box();
        p(map.computeIfAbsent("a", JdkReferences::none), map.size(), map.computeIfAbsent("", JdkReferences::none), map);
        p(map.merge("", box, JdkReferences::neither), map);
        for (String key : "b c d e f".split(" ")) map.put(key, null);
        p(map.putIfAbsent("b", box), map.computeIfAbsent("c", k -> box), map.merge("d", box, JdkReferences::neither), map);
        p(map.computeIfPresent("e", (k, old) -> box), map.computeIfPresent("b", (k, old) -> null), map.computeIfAbsent("f", k -> null), map);
        p(map.compute("q", (k, old) -> old == null ? box : null), map.compute("c", (k, old) -> old == null ? box : null), map);
    }

    static void counted(Map<String, Integer> counts, Map<String, List<String>> lists) {
        for (String word : "Aa BB c Aa d Aa BB".split(" ")) {
            p(counts.compute(word, (k, n) -> n == null ? 1 : n + 1), counts);
            lists.compute(word, (k, list) -> {
                if (list == null) list = new ArrayList<>();
                list.add(k);
                return list;
            });
        }
        p(counts.compute("c", (k, n) -> null), counts.computeIfPresent("d", (k, n) -> n + 5), counts, lists);
        t(() -> counts.compute("absent", (k, n) -> n + 1));
    }

    static void arrays(Map<String, Object> map) {
        byte[] bytes = {1};
        map.put("a", bytes);
        bytes[0] = 2;
        p(((byte[]) map.get("a"))[0], map.containsValue(bytes), map.containsValue(new byte[] {2}), map.values().contains(new byte[] {2}));
        List<Object> list = new ArrayList<>(map.values());
        p(list.indexOf(bytes), list.contains(new byte[] {2}), list.remove(new int[] {2}));
    }

    static <T> void generic(T array, java.util.function.Consumer<T> change, java.util.function.Consumer<T> print) {
        PriorityQueue<T> queue = new PriorityQueue<>((a, b) -> 0);
        TreeMap<T, T> tree = new TreeMap<>((a, b) -> 0);
        queue.add(array);
        tree.put(array, array);
        change.accept(array);
        print.accept(queue.remove());
        print.accept(tree.firstKey());
        print.accept(tree.firstEntry().getValue());
    }
}
