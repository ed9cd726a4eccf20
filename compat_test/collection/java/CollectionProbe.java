import com.fasterxml.jackson.databind.JsonNode;
import java.util.*;
import java.util.function.Predicate;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;

/** Runs a script of operations on one collection. script_test.go says what a script is. */
public class CollectionProbe implements Probe {
  /** A user's key. Many have the same hash. */
  record Point(int x, int y) implements Comparable<Point> {
    @Override
    public int hashCode() {
      return x;
    }

    @Override
    public int compareTo(Point other) {
      return Integer.compare(other.y, y);
    }

    @Override
    public String toString() {
      return x + ":" + y;
    }
  }

  /** A user's key that has no order. */
  record Tag(int id) {
    @Override
    public int hashCode() {
      return id;
    }

    @Override
    public String toString() {
      return "#" + id;
    }
  }

  private static Object key(String type, long n, String word) {
    return switch (type) {
      case "String" -> word;
      case "Text" -> new Text(word);
      case "Integer" -> (Object) (int) n;
      case "Short" -> (Object) (short) n;
      case "Character" -> (Object) (char) (n & 0x7fff);
      case "Boolean" -> (Object) (n % 2 == 0);
      case "Long" -> (Object) n;
      case "Float" -> (Object) Float.intBitsToFloat((int) n);
      case "Double" -> (Object) Double.longBitsToDouble(n);
      case "IntWritable" -> new IntWritable((int) n);
      case "DoubleWritable" -> new DoubleWritable(Double.longBitsToDouble(n));
      case "Point" -> new Point((int) (n ^ n >> 32), (int) (n >> 32));
      case "Tag" -> new Tag((int) n);
      default -> throw new Error(type);
    };
  }

  /** JDK 17 prints some floats with other digits than later ones, so a float is shown by its hash. */
  private static String show(Object o) {
    if (o instanceof Double || o instanceof Float || o instanceof DoubleWritable) {
      return "" + o.hashCode();
    }
    if (o instanceof Map.Entry<?, ?> e) {
      return show(e.getKey()) + "=" + e.getValue();
    }
    return String.valueOf(o);
  }

  private final List<Object> keys = new ArrayList<>();
  private boolean floats;
  private Comparator<Object> order;
  private String kind;
  private Random random;
  private Object key;
  private int value;
  private Map<Object, Integer> map;
  private Collection<Object> collection;

  @Override
  public Object answer(JsonNode script) {
    String type = script.get("Type").asText();
    keys.clear();
    script.get("Keys").forEach(k -> keys.add(key(type, k.isTextual() ? 0 : k.asLong(), k.asText())));
    keys.replaceAll(k -> keys.get(keys.indexOf(k))); // Equal keys are one object, since a value in Go has no identity.
    floats = type.contains("Double") || type.equals("Float");
    order = script.get("Coarse").asBoolean() ? Comparator.comparingInt(k -> k.hashCode() & 15) : null;
    kind = script.get("Kind").asText();
    random = new Random(script.get("Seed").asLong());
    create();

    String[] operations = script.get("Operations").asText().split(" ");
    List<String> trace = new ArrayList<>();
    int digest = 0;
    for (int step = 1; step <= script.get("Steps").asInt(); step++) {
      String operation = operations[random.nextInt(operations.length)];
      key = anyKey();
      value = random.nextInt(100);
      String result;
      try {
        result = show(map != null ? onMap(operation) : onCollection(operation));
      } catch (IllegalArgumentException | ConcurrentModificationException | IllegalStateException e) {
        result = e.getClass().getSimpleName();
      }
      String line = operation + " " + show(key) + " " + value + ": " + result + " " + contents();
      if (script.get("Verbose").asBoolean()) {
        trace.add(line);
      }
      digest = 31 * digest + line.hashCode();
    }
    return Map.of("Digest", digest, "Trace", trace);
  }

  private void create() {
    map = null;
    switch (kind) {
      case "HashMap" -> map = new HashMap<>();
      case "LinkedHashMap" -> map = new LinkedHashMap<>();
      case "TreeMap" -> map = new TreeMap<>(order);
      case "HashSet" -> collection = new HashSet<>();
      case "LinkedHashSet" -> collection = new LinkedHashSet<>();
      case "TreeSet" -> collection = new TreeSet<>(order);
      case "PriorityQueue" -> collection = new PriorityQueue<>(order);
      default -> throw new Error(kind);
    }
  }

  private Object anyKey() {
    return keys.get(random.nextInt(keys.size()));
  }

  private List<Object> someKeys() {
    List<Object> some = new ArrayList<>();
    for (int n = random.nextInt(value + 1); n > 0; n--) {
      some.add(anyKey());
    }
    return some;
  }

  private String contents() {
    if (!floats) {
      return String.valueOf(map != null ? map : collection);
    }
    return (map != null ? map.entrySet() : collection).stream().map(CollectionProbe::show).toList().toString();
  }

  private float anyLoadFactor() {
    return (1 + random.nextInt(80)) / 20f;
  }

  /** True for about value in 100 of the elements. */
  private Predicate<Object> chance() {
    return e -> random.nextInt(100) < value;
  }

  /** Removes some elements by the iterator, and returns all that it gave. */
  private String iterate(Iterator<?> it) {
    StringBuilder seen = new StringBuilder();
    while (it.hasNext()) {
      Object e = it.next();
      seen.append(show(e)).append(' ');
      if (chance().test(e)) {
        it.remove();
      }
    }
    return seen.toString();
  }

  /** Changes the collection in one round of a loop over it, and counts the rounds. */
  private int meddle(Collection<?> all, Runnable change) {
    int rounds = 0;
    int at = all.size() - value % 4;
    for (Object ignored : all) {
      if (++rounds == at) {
        change.run();
      }
    }
    return rounds;
  }

  private Object onMap(String operation) {
    switch (operation) {
      case "put": return map.put(key, value);
      case "putIfAbsent": return map.putIfAbsent(key, value);
      case "replace": return map.replace(key, value);
      case "get": return map.get(key) + " " + map.getOrDefault(key, -1) + " " + map.containsKey(key) + " " + map.containsValue(value);
      case "size": return map.size() + " " + map.isEmpty() + " " + map.values();
      case "remove": return map.remove(key);
      case "merge": return map.merge(key, value, (a, b) -> a - b);
      case "computeIfAbsent": return map.computeIfAbsent(key, k -> value);
      case "computeIfPresent": return map.computeIfPresent(key, (k, old) -> value % 3 == 0 ? null : old + value);
      case "compute": return map.compute(key, (k, old) -> value % 3 == 0 ? null : (old == null ? 0 : old) + value);
      case "removeIf": return map.entrySet().removeIf(chance());
      case "iterate": return iterate(map.entrySet().iterator());
      case "putInLoop": return meddle(map.entrySet(), () -> map.put(key, value));
      case "removeInLoop": return meddle(map.entrySet(), () -> map.remove(key));
      case "putInCompute": return map.computeIfAbsent(key, k -> map.put(anyKey(), value) == null ? 1 : 2);
      case "clear": map.clear(); return "";
      case "new": create(); return "";
      case "sized": map = new HashMap<>(random.nextInt(value + 1), anyLoadFactor()); return "";
      case "copy": map = map instanceof SortedMap<Object, Integer> sorted ? new TreeMap<>(sorted) : new HashMap<>(map); return "";
      case "putAll":
        Map<Object, Integer> other = new LinkedHashMap<>();
        someKeys().forEach(k -> other.put(k, value));
        map.putAll(other);
        return "";
      default: return onSortedMap(operation, (NavigableMap<Object, Integer>) map);
    }
  }

  private Object onSortedMap(String operation, NavigableMap<Object, Integer> m) {
    switch (operation) {
      case "near":
        return Arrays.asList(m.lowerEntry(key), m.floorEntry(key), m.ceilingEntry(key), m.higherEntry(key), m.firstEntry(), m.lastEntry(),
                m.lowerKey(key), m.floorKey(key), m.ceilingKey(key), m.higherKey(key), m.isEmpty() ? null : m.firstKey(), m.isEmpty() ? null : m.lastKey())
            .stream().map(CollectionProbe::show).toList();
      case "pollFirst": return m.pollFirstEntry();
      case "pollLast": return m.pollLastEntry();
      case "head": map = m.headMap(key, value % 2 == 0); return "";
      case "tail": map = m.tailMap(key, value % 2 == 0); return "";
      case "sub": map = m.subMap(key, value % 2 == 0, anyKey(), value % 4 < 2); return "";
      case "descend": map = m.descendingMap(); return "";
      case "clearHead": m.headMap(key, value % 2 == 0).clear(); return "";
      default: throw new Error(operation);
    }
  }

  private Object onCollection(String operation) {
    Collection<Object> c = collection;
    switch (operation) {
      case "add": return c.add(key);
      case "addAll": c.addAll(someKeys()); return "";
      case "contains": return c.contains(key) + " " + c.size() + " " + c.isEmpty();
      case "containsAll": return c.containsAll(List.of(key, anyKey()));
      case "remove": return c.remove(key);
      case "removeAll": return c.removeAll(someKeys());
      case "retainAll": return c.retainAll(someKeys());
      case "removeIf": return c.removeIf(chance());
      case "iterate": return iterate(c.iterator());
      case "addInLoop": return meddle(c, () -> c.add(key));
      case "removeInLoop": return meddle(c, () -> c.remove(key));
      case "clear": c.clear(); return "";
      case "new": create(); return "";
      case "sized": collection = new HashSet<>(random.nextInt(value + 1), anyLoadFactor()); return "";
      case "from":
        List<Object> some = someKeys();
        collection = kind.equals("HashSet") ? new HashSet<>(some) : kind.equals("TreeSet") ? new TreeSet<>(some) : new PriorityQueue<>(some);
        return "";
      case "copy": collection = new PriorityQueue<>((PriorityQueue<Object>) c); return "";
      case "peek": return ((Queue<Object>) c).peek();
      case "poll": return ((Queue<Object>) c).poll();
      default: return onSortedSet(operation, (NavigableSet<Object>) c);
    }
  }

  private Object onSortedSet(String operation, NavigableSet<Object> s) {
    switch (operation) {
      case "near":
        return Arrays.asList(s.lower(key), s.floor(key), s.ceiling(key), s.higher(key), s.isEmpty() ? null : s.first(), s.isEmpty() ? null : s.last())
            .stream().map(CollectionProbe::show).toList();
      case "pollFirst": return s.pollFirst();
      case "pollLast": return s.pollLast();
      case "head": collection = s.headSet(key, value % 2 == 0); return "";
      case "tail": collection = s.tailSet(key, value % 2 == 0); return "";
      case "sub": collection = s.subSet(key, value % 2 == 0, anyKey(), value % 4 < 2); return "";
      case "descend": collection = s.descendingSet(); return "";
      case "iterateBack": return iterate(s.descendingIterator());
      default: throw new Error(operation);
    }
  }
}
