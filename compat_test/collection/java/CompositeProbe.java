import com.fasterxml.jackson.databind.JsonNode;
import java.util.*;
import java.util.function.Function;

/** Makes keys of one kind from rows of words, and answers with the order and the hash of a set of them. */
public class CompositeProbe implements Probe {
  /** Only the word counts. */
  record Loose(String word, int number) {
    @Override public int hashCode() { return word.hashCode(); }
    @Override public boolean equals(Object other) { return word.equals(((Loose) other).word); }
    @Override public String toString() { return word + number; }
  }

  @Override
  public Object answer(JsonNode question) {
    List<List<String>> rows = new ArrayList<>();
    question.get("Rows").forEach(row -> rows.add(List.of(row.asText().split(" "))));
    String kind = question.get("Kind").asText();
    if (kind.equals("orders")) {
      return orders(rows);
    }
    Function<List<String>, Object> key = switch (kind) {
      case "list" -> row -> row;
      case "word" -> row -> row.get(0);
      case "pair" -> row -> row.subList(0, 2);
      case "objects" -> row -> Arrays.asList(row.get(0), (long) -row.size(), null, List.of(0.5));
      case "set" -> HashSet::new;
      case "treeSet" -> TreeSet::new;
      case "entry" -> row -> Map.entry(row.get(0), row.size());
      case "map" -> row -> new TreeMap<>(Map.of(row.get(0), row.get(1)));
      case "loose" -> row -> new Loose(row.get(0), row.size());
      case "looseList" -> row -> List.of(new Loose(row.get(0), row.size()));
      default -> throw new IllegalArgumentException(kind);
    };
    Set<Object> set = new HashSet<>();
    rows.forEach(row -> set.add(key.apply(row)));
    return set + " " + set.hashCode();
  }

  private static String orders(List<List<String>> rows) {
    List<Map.Entry<String, Double>> entries = new ArrayList<>();
    double[] values = {0.0, Double.NaN, -0.0, 1.5, Double.NEGATIVE_INFINITY, -2, Double.POSITIVE_INFINITY};
    rows.forEach(row -> entries.add(Map.entry(row.get(0), values[entries.size() % values.length])));
    entries.sort(Map.Entry.<String, Double>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey()));
    return entries.toString();
  }
}
