import java.util.*;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.*;
import org.apache.hadoop.io.*;

class JdkCollections extends Show {
    enum Colour { RED, GREEN, BLUE }

    static class Point implements Comparable<Point> {
        int x;
        Point(int x) { this.x = x; }
        public int compareTo(Point o) { return x - o.x; }
        public boolean equals(Object o) { return o instanceof Point && ((Point) o).x == x; }
        public int hashCode() { return Objects.hash(x, "p", 1.5); }
        public String toString() { return "P" + x; }
    }

    static class Key implements WritableComparable<Key> {
        int n;
        Key() {}
        Key(int n) { this.n = n; }
        public void write(java.io.DataOutput out) throws java.io.IOException { out.writeInt(n); }
        public void readFields(java.io.DataInput in) throws java.io.IOException { n = in.readInt(); }
        public int compareTo(Key o) { return o.n - n; }
        public String toString() { return "K" + n; }
    }

    static class ByLength implements Comparator<String> {
        public int compare(String a, String b) { return a.length() - b.length(); }
    }

    static class Countdown implements Iterable<Integer>, Iterator<Integer> {
        int left = 3;
        public Iterator<Integer> iterator() { return this; }
        public boolean hasNext() { return left > 0; }
        public Integer next() { return left--; }
        public void remove() { left--; }
    }

    static void run() {
        list(new ArrayList<>());
        list(new LinkedList<>());
        list(new Vector<>(3));
        list(new ArrayList<>(Arrays.asList("x", "y")).subList(1, 1));
        fixed(Arrays.asList("b", "a"));
        fixed(Collections.unmodifiableList(new ArrayList<>(List.of("b", "a"))));
        deque(new ArrayDeque<>());
        deque(new LinkedList<>(Arrays.asList(9)));
        queue(new PriorityQueue<>());
        queue(new PriorityQueue<>(5, Collections.reverseOrder()));
        queue(new ArrayDeque<>(4));
        set(new HashSet<>());
        set(new HashSet<>(100));
        set(new LinkedHashSet<>(Arrays.asList("z", "y")));
        set(new TreeSet<>(new ByLength()));
        map(new HashMap<>());
        map(new HashMap<>(2, 4f));
        map(new LinkedHashMap<>(8));
        map(new TreeMap<>(Comparator.reverseOrder()));
        stack();
        sortedSet();
        sortedMap();
        keys();
        orders();
        unsoundOrders();
        arrays();
        makers();
        bits();
        functions();
    }

    static void list(List<String> l) {
        p(l.isEmpty(), l.add("c"), l.addAll(Arrays.asList("a", "b", "a")), l.addAll(1, l), l.set(0, "d"), l.remove(1), l.remove("b"), l.remove("q"));
        l.add(0, "e");
        p(l.toString(), l.size(), l.get(1), l.indexOf("a"), l.lastIndexOf("a"), l.contains("q"), l.hashCode(), l.equals(new ArrayList<>(l)), l.containsAll(Set.of("a", "e")));
        p(Arrays.toString(l.toArray()), l.toArray(new String[0])[1], l.toArray(new String[l.size()]).length, Arrays.toString(l.toArray(new String[9])));
        t(() -> l.get(99));
        t(() -> l.remove(-1));
        t(() -> l.subList(2, 1));
        List<String> part = l.subList(1, 4);
        part.remove(0);
        part.add("f");
        Collections.sort(part);
        p("" + l, "" + part);
        Collections.reverse(l);
        Collections.swap(l, 0, 2);
        Collections.shuffle(l, new Random(3));
        p("" + l, Collections.max(l), Collections.min(l), Collections.max(l, new ByLength()), Collections.min(l, new ByLength()), Collections.frequency(l, "a"));
        l.sort(null);
        p(Collections.binarySearch(l, "a"), Collections.binarySearch(l, "c", Comparator.naturalOrder()), l.removeIf(s -> s.equals("d")), "" + l);
        t(() -> part.size());
        for (int round = 0; round < 5; round++) {
            int victim = round;
            l.clear();
            Collections.addAll(l, "0", "1", "2", "3");
            v(() -> { for (String s : l) if (s.equals("" + victim)) l.remove(s); });
            v(() -> { for (Iterator<String> it = l.iterator(); it.hasNext(); ) if (it.next().equals("" + (3 - victim))) l.add("x"); });
        }
        Iterator<String> it = l.iterator();
        v(() -> it.remove());
        it.next();
        it.remove();
        it.forEachRemaining(s -> p(s));
        t(() -> it.next());
        p(l.retainAll(List.of("1", "2")), l.removeAll(List.of("1")));
        l.forEach(s -> p(s));
    }

    static void fixed(List<String> l) {
        t(() -> l.add("c"));
        t(() -> l.remove("a"));
        t(() -> l.remove("q"));
        t(() -> l.set(0, "z"));
        t(() -> l.get(2));
        v(() -> Collections.sort(l));
        v(() -> l.clear());
        p(l);
    }

    static void deque(Deque<Integer> d) {
        p(d.peek(), d.peekFirst(), d.peekLast(), d.pollLast(), d.pollFirst(), d.poll());
        t(() -> d.pop());
        t(() -> d.getLast());
        Random r = new Random(1);
        long sum = 0;
        for (int i = 0; i < 3000; i++) {
            switch (r.nextInt(i % 1000 < 500 ? 6 : 12)) {
                case 0: d.addFirst(i); break;
                case 1: d.addLast(i); break;
                case 2: d.push(i); break;
                case 3: d.add(i); break;
                case 4: if (!d.isEmpty()) sum = 31 * sum + d.removeLast(); break;
                default: if (!d.isEmpty()) sum = 31 * sum + d.removeFirst();
            }
        }
        p(sum, d.offerFirst(1), d.offerLast(2), d.offer(3), d.getFirst(), d.element(), d.descendingIterator().next(), d.remove(), d.toString());
    }

    static void queue(Queue<Integer> q) {
        for (int n : new int[] {5, 1, 4, 1, 3}) q.add(n);
        Collection<Integer> c = q;
        p(q.offer(2), c.add(0), q.peek(), q.poll(), q.remove(), q.element(), q.remove(4), "" + q, "" + new PriorityQueue<>(c), "" + new PriorityQueue<Integer>(Comparator.naturalOrder()));
    }

    static void stack() {
        Stack<String> s = new Stack<>();
        t(() -> s.pop());
        t(() -> s.peek());
        t(() -> s.firstElement());
        s.addElement("a");
        p(s.push("b"), s.peek(), s.elementAt(0), s.lastElement(), s.pop(), s.empty());
        s.removeAllElements();
        ArrayList<String> original = new ArrayList<>(10);
        original.ensureCapacity(5);
        original.add("x");
        p(s, original.clone());
    }

    static void set(Set<String> s) {
        p(s.add("pear"), s.add("pear"), s.addAll(List.of("fig", "plum", "apple", "quince")), s.remove("fig"), s.contains("kiwi"), s.size(), s.hashCode(), "" + s);
        p(s.equals(new TreeSet<>(s)), "" + new HashSet<>(s), s.removeAll(List.of("kiwi")), s.retainAll(List.of("pear", "apple")), "" + s);
        t(() -> Collections.unmodifiableSet(s).add("x"));
        v(() -> { for (String e : s) s.add(e + "long"); });
    }

    static void map(Map<String, Integer> m) {
        for (String w : "to be or not to be that is it".split(" ")) m.merge(w, 1, Integer::sum);
        p(m.put("x", 5), m.put("x", 6), m.putIfAbsent("x", 7), m.replace("y", 1), m.get("y"), m.getOrDefault("to", 0), m.remove("or"), m.containsKey("or"), m.containsValue(2));
        p(m.computeIfAbsent("four", k -> k.length()), m.computeIfPresent("be", (k, n) -> n + 1), m.size(), m.isEmpty(), m.hashCode(), m.equals(new TreeMap<>(m)), m.toString());
        p("" + m.keySet(), "" + m.values(), "" + m.entrySet(), "" + new HashMap<>(m), "" + new LinkedHashMap<>(m), m.keySet().remove("is"), m.values().remove(6));
        List<Map.Entry<String, Integer>> entries = new ArrayList<>(m.entrySet());
        entries.sort(Map.Entry.<String, Integer>comparingByValue().thenComparing(Map.Entry.comparingByKey()));
        for (int i = 0; i < 40; i++) m.put("k" + i, i);
        m.put("to", 20);
        p(entries.get(0).setValue(9), "" + entries, m.get(entries.get(0).getKey()), entries.get(1).hashCode(), entries.get(1).equals(entries.get(2)), entries.get(1).toString());
        m.keySet().removeIf(k -> k.startsWith("k"));
        for (Iterator<Map.Entry<String, Integer>> it = m.entrySet().iterator(); it.hasNext(); ) if (it.next().getValue() == 1) it.remove();
        for (Map.Entry<String, Integer> e : m.entrySet()) e.setValue(e.getValue() * 2);
        m.putAll(Map.of("z", 26));
        m.forEach((k, n) -> p(k, n));
        v(() -> { for (String k : m.keySet()) m.remove(k); });
        t(() -> Collections.unmodifiableMap(m).put("a", 1));
        t(() -> m.keySet().add("a"));
        entries = new ArrayList<>(m.entrySet());
        m.clear();
        m.put("new", 0);
        entries.sort(Map.Entry.comparingByKey(Comparator.reverseOrder()));
        entries.sort(Map.Entry.comparingByValue(Comparator.reverseOrder()));
        p(entries);
    }

    static void sortedSet() {
        TreeSet<Integer> s = new TreeSet<>(Arrays.asList(1, 3, 5, 7, 9));
        p(s.first(), s.last(), s.lower(1), s.floor(4), s.ceiling(4), s.higher(9), s.headSet(5), s.tailSet(5), s.subSet(3, 7), s.headSet(5, true), s.tailSet(5, false),
            s.subSet(3, false, 7, true), new TreeSet<>(s.descendingSet()), s.descendingIterator().next());
        p(s.pollFirst(), s.pollLast());
        t(() -> new TreeSet<String>().first());
        t(() -> s.headSet(4).add(8));
    }

    static void sortedMap() {
        TreeMap<Long, String> m = new TreeMap<>();
        p(m.firstEntry());
        t(() -> m.lastKey());
        for (long i = 1; i < 10; i += 2) m.put(i, "v" + i);
        p(m.firstKey(), m.lastKey(), m.lowerKey(1L), m.floorKey(4L), m.ceilingKey(4L), m.higherKey(4L), m.firstEntry(), m.lastEntry(), m.lowerEntry(3L), m.floorEntry(0L),
            m.ceilingEntry(8L), m.higherEntry(9L), m.headMap(5L), m.tailMap(5L), m.subMap(3L, 7L), m.headMap(5L, true), m.tailMap(5L, false), m.subMap(3L, false, 7L, true),
            new TreeMap<>(m.descendingMap()));
        for (long k : m.descendingKeySet()) p(k);
        for (long k : m.navigableKeySet()) p(k);
        t(() -> m.firstEntry().setValue("x"));
        p(m.pollFirstEntry(), m.pollLastEntry(), m);
    }

    static void keys() {
        Text reused = new Text("a");
        Map<Text, IntWritable> counts = new HashMap<>();
        List<Text> aliases = new ArrayList<>();
        for (String s : "a b c a".split(" ")) {
            reused.set(s);
            aliases.add(reused);
            counts.put(new Text(s), new IntWritable(s.length()));
        }
        p("" + counts, "" + aliases, aliases.contains(new Text("a")), counts.get(reused), "" + new TreeSet<>(counts.keySet()), counts.containsValue(new IntWritable(1)));
        Set<DoubleWritable> doubles = new TreeSet<>(Arrays.asList(new DoubleWritable(2), new DoubleWritable(1)));
        Set<Writable> mixed = new HashSet<>(Arrays.asList(new Text("1"), new IntWritable(1), new LongWritable(1), new Text("1")));
        Point moved = new Point(1);
        Set<Point> points = new HashSet<>(Arrays.asList(moved, new Point(2), new Point(2)));
        moved.x = 7;
        p(doubles, mixed, points, points.contains(moved), new TreeSet<>(points), new TreeSet<>(Arrays.asList(new Key(1), new Key(2))));

        Map<Colour, Integer> byColour = new HashMap<>(), inOrder = new EnumMap<>(Colour.class);
        for (Colour c : new Colour[] {Colour.BLUE, Colour.RED, Colour.BLUE}) p(byColour.merge(c, 1, Integer::sum), inOrder.merge(c, 1, Integer::sum));
        Set<Key> identities = new LinkedHashSet<>(Arrays.asList(new Key(1), new Key(1)));
        p(inOrder, EnumSet.of(Colour.BLUE, Colour.RED), EnumSet.noneOf(Colour.class), identities, identities.contains(new Key(1)));

        Map<Class<?>, Integer> byClass = new IdentityHashMap<>();
        byClass.put(Point.class, 1);
        p(byClass.get(moved.getClass()));

        Map<String, byte[]> buffers = new HashMap<>();
        byte[] buffer = {1};
        buffers.put("b", buffer);
        Map<String, Object> objects = new HashMap<>();
        objects.put("b", buffer);
        buffer[0] = 2;
        p(((byte[]) objects.get("b"))[0]);
        Map<List<String>, Double> byList = new HashMap<>();
        byList.put(Arrays.asList("a", "b"), 2e23);
        Map<Set<String>, Date> bySet = new HashMap<>();
        bySet.put(new TreeSet<>(List.of("a")), new Date(5));
        Map<String, Integer> unordered = new ConcurrentHashMap<>();
        unordered.put("a", 1);
        p(buffers.get("b")[0], byList, byList.get(new ArrayList<>(List.of("a", "b"))), bySet.containsKey(new HashSet<>(List.of("a"))), bySet.containsValue(new Date(5)), unordered);

        MapWritable writables = new MapWritable();
        Map<Writable, Writable> view = writables;
        view.put(new Text("k"), new IntWritable(1));
        view.putIfAbsent(new Text("l"), new IntWritable(2));
        for (Map.Entry<Writable, Writable> e : view.entrySet()) e.setValue(e.getKey());
        p(view.keySet().removeIf(k -> k.toString().equals("k")), view.values(), writables);
    }

    static void orders() {
        List<String> words = new ArrayList<>(List.of("pear", "Fig", "apple", "kiwi", "fig"));
        List<Comparator<String>> all = new ArrayList<>();
        all.add(Comparator.comparing(String::length));
        all.add(Comparator.comparingInt(String::length).reversed().thenComparing(Comparator.naturalOrder()));
        all.add(Comparator.<String, String>comparing(String::toLowerCase, Comparator.reverseOrder()).thenComparing(String::hashCode));
        all.add(new ByLength().thenComparing(String::trim, String.CASE_INSENSITIVE_ORDER));
        all.add(Collections.reverseOrder(new ByLength()));
        for (Comparator<String> order : all) {
            Collections.sort(words, order);
            p(words, order.compare("a", "bcd"));
        }
    }

    /** The result of a comparator that contradicts itself depends on every step of the sort. */
    static void unsoundOrders() {
        Random r = new Random(7);
        for (int round = 0; round < 300; round++) {
            int size = round < 70 ? round : r.nextInt(1500), range = 1 + r.nextInt(round % 2 == 0 ? 20 : 2000), noise = round % 5 == 0 ? 50 : 0;
            List<Integer> list = new ArrayList<>();
            for (int i = 0; i < size; i++) list.add((round % 3 == 0 ? i * 7 % range : r.nextInt(range)) * 10000 + i);
            long[] trace = {0};
            v(() -> list.sort((a, b) -> {
                trace[0] = (31 * trace[0] + a) * 31 + b;
                return a / 10000 > b / 10000 != (noise > 0 && trace[0] % noise == 0) ? -1 : 1;
            }));
            p(trace[0]);
        }
    }

    static void arrays() {
        int[] ints = {3, -1, 2, 2};
        byte[] bytes = {1, -1, 0};
        double[] doubles = {Double.NaN, 0, -0.0, 2e23};
        float[] floats = {2, 1};
        long[] longs = {2, 1};
        char[] chars = {'b', 'a'};
        String[] strings = {"b", "C", "a"};
        Arrays.sort(ints, 0, 3);
        Arrays.sort(bytes);
        Arrays.sort(doubles);
        Arrays.sort(floats);
        Arrays.sort(longs);
        Arrays.sort(chars);
        Arrays.sort(strings);
        p(Arrays.toString(ints), Arrays.toString(bytes), Arrays.toString(doubles), Arrays.toString(floats), Arrays.toString(longs), Arrays.toString(chars), Arrays.toString(strings));
        p(Arrays.binarySearch(ints, 2), Arrays.binarySearch(bytes, (byte) -1), Arrays.binarySearch(doubles, 1), Arrays.binarySearch(strings, "b"));
        p(Arrays.hashCode(ints), Arrays.hashCode(doubles), Arrays.hashCode(strings), Arrays.hashCode(new boolean[2]), Arrays.equals(doubles, doubles.clone()), Arrays.equals(bytes, null));
        Arrays.sort(strings, String.CASE_INSENSITIVE_ORDER);
        Arrays.sort(strings, 0, 2, Comparator.reverseOrder());
        p(Arrays.toString(Arrays.copyOf(strings, 2)), Arrays.toString(Arrays.copyOfRange(strings, 1, 3)), Arrays.binarySearch(strings, "zz", new ByLength()));
        for (int i = -1; i < 6; i++) {
            int n = i;
            t(() -> Arrays.toString(Arrays.copyOf(ints, n)));
            t(() -> Arrays.toString(Arrays.copyOfRange(bytes, n, 4)));
            v(() -> Arrays.fill(ints, 1, n, n));
            v(() -> System.arraycopy(ints, 0, ints, n, 2));
        }
        Arrays.fill(bytes, (byte) -3);
        Arrays.fill(strings, "s");
        String[] shared = {"a"};
        Arrays.asList(shared).set(0, "through");
        List<Writable> texts = List.of(new Text("t"));
        p(shared[0], texts.toArray(new Text[0])[0].getLength(), texts.toArray(new Object[2])[1]);
        String[] gaps = new String[3];
        Arrays.fill(gaps, "g");
        gaps[2] = "a";
        Arrays.sort(gaps);
        p(Arrays.binarySearch(gaps, "g"), String.join("", gaps), Arrays.hashCode(gaps));
        Arrays.fill(gaps, 0, 1, null);
        Object[] objects = new Object[2];
        Arrays.fill(objects, 1);
        p(objects);
        p(ints[3], bytes[0], strings[0], Arrays.toString(gaps), Arrays.toString(Arrays.copyOf(gaps, 4)), Objects.hash((Object[]) new Object[] {1, "a"}));
    }

    static void makers() {
        List<String> none = Collections.emptyList();
        Set<String> noSet = Collections.emptySet();
        Map<String, Long> noMap = Collections.emptyMap();
        Map.Entry<String, Integer> entry = new AbstractMap.SimpleEntry<>("a", 1);
        p(none, noSet, noMap, Collections.<String>emptyIterator().hasNext(), Collections.singletonList(1), Collections.singleton("s"), Collections.singletonMap("k", 1.5),
            Collections.nCopies(2, "n"), Collections.synchronizedList(none), List.copyOf(noSet), Map.entry(1, 2), new AbstractMap.SimpleEntry<>(entry),
            new AbstractMap.SimpleImmutableEntry<>("i", 2));
        t(() -> Set.of(1, 1));
        t(() -> new ArrayList<String>(-1));
        t(() -> new HashMap<String, String>(-1));
        t(() -> new PriorityQueue<String>(0));
        for (int n : new Countdown()) p(n);
        Iterable<Integer> iterable = new Countdown();
        iterable.iterator().remove();
        iterable.forEach(n -> p(n));
        Object a = new Point(1), b = new Point(1), nothing = null;
        Comparable<String> comparable = "a";
        p(a.equals(b), a.hashCode(), a.toString(), Objects.equals(a, nothing), Objects.hashCode(nothing), Objects.toString(nothing), Objects.isNull(a), Objects.nonNull(a),
            Objects.requireNonNull(a), new Object().equals(new Object()), comparable.compareTo("d"));
        t(() -> Objects.requireNonNull(nothing, "why"));
        t(() -> nothing.hashCode());
        List<String> noList = none.isEmpty() ? null : none;
        t(() -> noList.equals(noList));
        p(none.equals(noList), "" + noList);
    }

    static void bits() {
        BitSet a = new BitSet(), b = new BitSet(10);
        for (int i : new int[] {0, 63, 64, 200}) a.set(i);
        b.set(64, true);
        b.flip(300);
        a.clear(200);
        p(a.toString(), a.get(63), a.length(), a.cardinality(), a.nextSetBit(1), a.nextSetBit(65), a.nextClearBit(63), a.hashCode(), a.equals(a.clone()), b.isEmpty());
        a.xor(b);
        p("" + a);
        a.or(b);
        a.andNot(new BitSet());
        a.and(b);
        b.clear();
        p(a, b);
        t(() -> a.get(-1));
    }

    static void functions() {
        Function<String, Integer> length = String::length;
        BiFunction<Integer, Integer, String> join = (a, b) -> a + "" + b;
        UnaryOperator<String> twice = s -> s + s;
        BinaryOperator<Long> larger = Math::max;
        Predicate<String> empty = String::isEmpty;
        BiConsumer<String, Integer> show = (s, n) -> p(s, n);
        ToDoubleFunction<String> half = s -> s.length() / 2.0;
        IntBinaryOperator minus = (a, b) -> a - b;
        show.accept(twice.apply("a"), length.apply("abc"));
        p(join.apply(1, 2), larger.apply(1L, 2L), empty.test(""), half.applyAsDouble("abc"), minus.applyAsInt(1, 3));
    }
}
