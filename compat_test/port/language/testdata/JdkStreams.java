import java.util.*;
import java.util.stream.*;

class JdkStreams extends Show {
    static class Item {
        final String name;
        final int size;
        Item(String name, int size) { this.name = name; this.size = size; }
        int size() { return size; }
        public String toString() { return name + size; }
    }

    static void run() {
        for (String line : new String[] {"pear fig apple fig kiwi 12 plum", "7 3 7 -1", ""}) {
            words(new ArrayList<>(Arrays.asList(line.split(" "))), line);
        }
        for (int n = 0; n < 4; n++) {
            order(n);
            numbers(n * n);
        }
        sums();
        optionals("a", new Item("i", 1));
        optionals(null, null);
    }

    static void words(List<String> words, String line) {
        p(words.stream().filter(w -> w.length() > 3).map(String::toUpperCase).collect(Collectors.toList()));
        p(words.stream().collect(Collectors.toSet()), words.stream().distinct().sorted().toList(), words.stream().count());
        p(Arrays.stream(line.split(" ")).sorted(Comparator.comparing(String::length)).skip(1).collect(Collectors.joining(line)));
        p(words.stream().collect(Collectors.joining()), words.stream().collect(Collectors.joining(", ", "$1[", "]")));
        p(words.stream().mapToInt(String::length).sum(), words.stream().mapToLong(w -> w.hashCode()).max().getAsLong());
        p(words.stream().anyMatch(String::isEmpty), words.stream().allMatch(w -> w.length() > 1), words.stream().noneMatch(w -> w.equals("fig")));
        p(words.stream().min(Comparator.comparingInt(String::length)).get(), words.stream().max(Comparator.comparingInt(w -> w.length() / 2)).get());
        p(words.stream().reduce("", (a, b) -> b + a), words.stream().reduce((a, b) -> a + "+" + b).orElse("none"));
        p(words.stream().flatMap(w -> Arrays.stream(w.split("i"))).limit(4).toList(), Stream.of(words, words).flatMap(List::stream).count());
        p(new HashSet<>(words).stream().filter(w -> !w.isEmpty()).sorted().findFirst().orElse(null), Stream.of(line).toList());
        t(() -> words.stream().mapToInt(Integer::parseInt).min().getAsInt());
        t(() -> words.stream().toList().add("x"));
        t(() -> words.stream().skip(-1).toList());
        List<Item> items = words.stream().map(w -> new Item(w, w.length())).collect(Collectors.toList());
        p(items.stream().sorted(Comparator.comparingInt(Item::size).reversed()).limit(3).toList(), items.stream().distinct().count());
        t(() -> items.stream().map(i -> i.size > 3 ? null : i).findFirst().isPresent());
        Map<String, Integer> counts = new HashMap<>();
        words.stream().forEach(w -> counts.merge(w, 1, Integer::sum));
        counts.entrySet().stream().sorted(Map.Entry.<String, Integer>comparingByValue().reversed()).limit(2).forEach(e -> p(e.getKey(), e.getValue()));
        p(counts.values().stream().mapToDouble(Integer::doubleValue).average().orElse(-1));
    }

    static boolean note(StringBuilder log, String step, int n) {
        log.append(step).append(n);
        return n % 3 != 0;
    }

    static void order(int n) {
        StringBuilder log = new StringBuilder();
        Stream.of(5, 3, 4, 1, 2).filter(i -> note(log, "f", i)).limit(n).forEach(i -> note(log, "e", i));
        Stream.of(5, 3, 4, 1).filter(i -> note(log, "g", i)).sorted().limit(n).forEach(i -> note(log, "e", i));
        p(Stream.of(5, 3, 4).filter(i -> note(log, "h", i)).skip(n).anyMatch(i -> note(log, "m", i)));
        p(Stream.of(1, 2).flatMap(i -> Stream.of(i, 3 * i).filter(j -> note(log, "i", j))).limit(n).toList(), log);
    }

    static void numbers(int n) {
        p(IntStream.range(0, n).map(i -> i * Integer.MAX_VALUE).sum(), LongStream.rangeClosed(1, n).filter(i -> i % 2 == 0).count());
        p(IntStream.rangeClosed(Integer.MAX_VALUE - n, Integer.MAX_VALUE).average().getAsDouble(), LongStream.range(0, n).reduce(1, (a, b) -> 31 * a + b));
        p(IntStream.range(0, n).mapToObj(i -> "n" + i).toList(), IntStream.range(0, n).map(i -> -i % 3).distinct().boxed().toList());
        p(Arrays.toString(IntStream.range(0, n).mapToDouble(i -> 1.0 / (i - 2)).sorted().toArray()));
        p(Arrays.stream(new long[] {n, 2}).min().getAsLong(), Arrays.stream(new int[] {n, 2}).max().orElse(0), Arrays.stream(new int[n]).findFirst().isEmpty());
        t(() -> IntStream.range(0, n).max().orElseThrow());
        p(IntStream.range(0, n).mapToDouble(i -> i * 1e9).mapToInt(x -> (int) x).sum(), Arrays.stream(new double[] {n}).mapToLong(Math::round).sum());
    }

    static void sums() {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            double[] values = new double[round % 20];
            for (int i = 0; i < values.length; i++) values[i] = Math.scalb(random.nextDouble() - 0.5, random.nextInt(60));
            doubles(values);
        }
        double big = Double.MAX_VALUE, infinite = Double.POSITIVE_INFINITY;
        double[][] corners = {{1, 0x1.8p-54}, {-0.0}, {0.0, -0.0}, {big, big, -big}, {infinite, 1}, {infinite, -infinite}, {1, Double.NaN, infinite}, {1, 1e100, 1, -1e100}};
        for (double[] values : corners) doubles(values);
    }

    static void doubles(double[] values) {
        p("sum", Arrays.stream(values).sum(), Arrays.stream(values).average().orElse(0), Arrays.stream(values).min().orElse(0),
            Arrays.stream(values).max().orElse(0), Arrays.stream(values).map(x -> x * 0.1).sum(), Arrays.stream(values).distinct().count());
    }

    static Optional<Item> large(Item item) { return item == null ? Optional.empty() : Optional.of(item).filter(i -> i.size > 0); }

    static void optionals(String text, Item item) {
        Optional<String> maybe = Optional.ofNullable(text);
        String orNull = maybe.orElse(null);
        p(maybe.isPresent(), maybe.isEmpty(), maybe.orElse("b"), orNull, maybe.map(String::length).orElseGet(() -> -1));
        p(Optional.ofNullable(item).orElse(null), large(item).map(i -> i.name).orElse("none"), large(item).map(i -> i.size > 0 ? null : i).isPresent());
        maybe.ifPresent(s -> p("has", s));
        t(() -> maybe.get());
        t(() -> Optional.of(text).isPresent());
        t(() -> Optional.of(item).isPresent());
    }
}
