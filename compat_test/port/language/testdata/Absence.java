import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.*;

/** Nulls that must not turn into empty strings or zeros on their way. */
public class Absence {
  static void show(Object o) { System.out.println(o); }

  static class Bean {
    String name;
    Integer age;
    Text text;
    int[] numbers;
    Bean next;

    public String toString() { return name + " " + age + " " + text + " " + (numbers == null) + " " + next; }

    int constant() { return 1; }
  }

  abstract static class Base {
    Base() { show(describe()); }

    abstract String describe();
  }

  static class Derived extends Base {
    String name = "set";

    String describe() { return name; }
  }

  static class Box<T> {
    T value;

    T get() { return value; }
  }

  static class Early {
    static String first = peek(), second = "second";

    static String peek() { return "saw " + second; }
  }

  interface Source { String next(); }

  static String pass(String s) { return s; }

  static int count(String... words) {
    int n = 0;
    for (String word : words) if (word == null) n++;
    return n;
  }

  static void fails(Runnable r) {
    try {
      r.run();
      show("no exception");
    } catch (NullPointerException e) {
      show("NullPointerException");
    }
  }

  static void fields() {
    Bean bean = new Bean();
    show(bean);
    bean.name += "x";
    show(bean.name);
    fails(() -> bean.age++);
    fails(() -> bean.next.constant());
    fails(() -> show(bean.numbers.length));
    fails(() -> { for (int n : bean.numbers) show(n); });
    fails(() -> bean.text.getLength());
    fails(() -> new Text(new Bean().name));
    fails(() -> { switch (new Bean().name) { default: show("default"); } });
    show("".equals(new Bean().name) + " " + Objects.equals(new Bean().name, "") + " " + Objects.hashCode(new Bean().age));
    bean.name = "";
    show("".equals(bean.name) + " " + "".equals(pass("")) + " " + Objects.equals(bean.name, "") + " " + "".equalsIgnoreCase(pass(null)));
    Object o = bean.next;
    Writable w = bean.text;
    show((o == null) + " " + (w == null) + " " + (w instanceof Text));
    show(new Derived().describe());
    show(new Box<String>().get() + " " + new Box<Integer>().get() + " " + (new Box<Text>().get() == null));
    show(Early.first);
    Source source = () -> null;
    show(source.next());
    show(pass(null) + pass(""));
  }

  static void arrays() {
    String[] words = new String[2];
    words[0] = "";
    show(Arrays.toString(words) + count(words) + count("a", null) + String.join("-", words));
    String[] parts = "a,b".split(","), longer = Arrays.copyOf(parts, 3);
    show(longer[2]);
    parts[0] = null;
    show(parts[0]);
    Integer[][] grid = new Integer[2][2];
    show(grid[1][1]);
    List<String> list = new ArrayList<>();
    list.add("only");
    show(list.toArray(new String[3])[2]);
    Text[] texts = new Text[1];
    fails(() -> texts[0].getLength());
    List<Bean> beans = new ArrayList<>();
    beans.add(null);
    fails(() -> beans.get(0).constant());
    fails(() -> { for (Bean bean : beans) bean.constant(); });
    fails(() -> beans.forEach(bean -> bean.constant()));
    show(beans);
  }

  static void library() {
    Map<String, Integer> counts = new HashMap<>();
    show(counts.get("a") + " " + counts.put("a", 0) + " " + counts.put("a", 1) + " " + counts.remove("b"));
    fails(() -> { int n = counts.get("b"); });
    fails(() -> counts.put("b", counts.get("b") + 1));
    Integer none = counts.size() > 5 ? Integer.valueOf(1) : counts.get("c");
    show(none + " " + counts.getOrDefault("c", 3));
    fails(() -> { Integer unboxed = counts.size() > 5 ? 1 : counts.get("c"); });
    show(new LinkedList<String>().peek() + " " + new TreeMap<Integer, String>().ceilingKey(1) + " " + new PriorityQueue<Long>().poll());
    Configuration conf = new Configuration(false);
    show(conf.get("a") + " " + conf.get("a", null) + " " + conf.get("a", conf.get("b")) + " " + conf.get("a", "") + (conf.getStrings("a") == null));
    java.util.regex.Matcher m = java.util.regex.Pattern.compile("(a)?(b*)").matcher("");
    if (m.matches()) show(m.group(1) + "," + m.group(2));
    show(new RuntimeException().getMessage());
    show(new StringBuilder().append(conf.get("a")).append(none) + String.format("%s %d", conf.get("a"), none));
    try {
      show(Integer.parseInt(conf.get("a")));
    } catch (NumberFormatException e) {
      show("NumberFormatException");
    }
  }

  static void run() {
    fields();
    arrays();
    library();
  }
}
