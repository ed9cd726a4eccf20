import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.VLongWritable;
import org.apache.hadoop.io.Writable;

/** What mappers and reducers do, in either API: the twin of internal/twin/steps.go. */
public class RandomSteps {
  /** What both APIs offer to a mapper or a reducer. */
  interface Task {
    int number();

    void write(Writable key, Writable value) throws IOException;

    void writeAside(LongWritable key, Text value) throws IOException;

    void count(String group, String name, long amount);
  }

  private final RandomRecipe recipe = RandomRecipe.current;
  private final String role;
  private long calls;

  /** The role is "map", "combine" or "reduce". */
  RandomSteps(String role) {
    this.role = role;
  }

  /** Tells a run that stops early whether to go on. */
  boolean wantsMore() {
    return calls < 6;
  }

  void setUp() {
    if (recipe.throwIn.equals(role + " setup")) {
      throw new IllegalStateException("thrown in " + role + " setup.");
    }
  }

  /** The task is null if the old API has not shown it. */
  void cleanUp(Task task) throws IOException {
    if (recipe.throwIn.equals(role + " cleanup")) {
      throw new IOException("thrown in " + role + " cleanup after " + calls + " calls.");
    }
    if (role.equals("map") && recipe.writesInCleanup && calls > 0) {
      writeFromPools(task, new Random(calls));
    }
  }

  void map(Task task, Writable key, Writable value) throws IOException {
    calls++;
    long digest = RandomRecipe.digest(key) * 31 + RandomRecipe.digest(value);
    if (recipe.showsTask) {
      digest += task.number();
    }
    if (recipe.throwIn.equals("map") && digest % recipe.failEvery == 0) {
      throw new IOException("thrown in map " + task.number() + " at call " + calls + ".");
    }
    if (recipe.counts) {
      task.count("Input", "digests", digest);
      task.count("Größe " + digest % 2, "class " + digest % 3, digest % 5 - 2);
    }
    if (recipe.sideOutput && digest % 3 == 0) {
      task.writeAside(new LongWritable(digest), new Text("call " + calls));
    }
    Random random = new Random(digest);
    for (int n = random.nextInt(recipe.fanout + 1); n > 0; n--) {
      writeFromPools(task, random);
    }
  }

  private void writeFromPools(Task task, Random random) throws IOException {
    int key = random.nextInt(recipe.keyPool.size());
    int values = recipe.valuePool.size();
    int value = recipe.valuesFollowKeys ? key % values : random.nextInt(values);
    task.write(recipe.keyPool.get(key), recipe.valuePool.get(value));
  }

  void reduce(Task task, Writable key, Iterator<Writable> values) throws IOException {
    calls++;
    boolean combining = role.equals("combine");
    if (recipe.throwIn.equals(role)) {
      if (combining && RandomRecipe.digest(key) % recipe.failEvery == 0) {
        throw new IOException("thrown in combine.");
      }
      if (!combining && calls == recipe.failEvery) {
        throw new IOException("thrown in reduce " + task.number() + " at call " + calls + ".");
      }
    }
    if (recipe.counts && !combining) {
      task.count("Groups", "of reducer " + task.number(), 1);
    }
    String name = combining ? recipe.combiner : recipe.reducer;
    switch (name) {
      case "copy" -> copy(task, key, values, Integer.MAX_VALUE);
      case "first two" -> copy(task, key, values, 2);
      case "keys only" -> task.write(key, recipe.valuePool.get(0));
      case "sorted" -> writeSorted(task, key, values);
      case "fold" -> fold(task, key, values);
      case "digest" -> digest(task, key, values);
      default -> throw new IllegalArgumentException("no reducer " + name);
    }
  }

  private static void copy(Task task, Writable key, Iterator<Writable> values, int limit)
      throws IOException {
    for (int n = 0; n < limit && values.hasNext(); n++) {
      Writable value = values.next();
      task.write(key, value);
    }
  }

  private record Serialized(byte[] key, byte[] value) {}

  private void writeSorted(Task task, Writable key, Iterator<Writable> values) throws IOException {
    List<Serialized> records = new ArrayList<>();
    while (values.hasNext()) {
      byte[] value = RandomRecipe.encode(values.next());
      records.add(new Serialized(RandomRecipe.encode(key), value));
    }
    records.sort(
        Comparator.comparing(Serialized::key, Arrays::compareUnsigned)
            .thenComparing(Serialized::value, Arrays::compareUnsigned));
    for (Serialized record : records) {
      task.write(
          RandomRecipe.decode(recipe.key, record.key),
          RandomRecipe.decode(recipe.value, record.value));
    }
  }

  private void fold(Task task, Writable key, Iterator<Writable> values) throws IOException {
    Writable firstKey = RandomRecipe.decode(recipe.key, RandomRecipe.encode(key));
    Writable total = RandomRecipe.decode(recipe.value, RandomRecipe.encode(values.next()));
    while (values.hasNext()) {
      Writable value = values.next();
      if (total instanceof IntWritable sum) {
        sum.set(sum.get() + ((IntWritable) value).get());
      } else if (total instanceof LongWritable sum) {
        sum.set(sum.get() + ((LongWritable) value).get());
      } else if (total instanceof VLongWritable sum) {
        sum.set(sum.get() + ((VLongWritable) value).get());
      } else if (RandomRecipe.digest(value) > RandomRecipe.digest(total)) {
        total = RandomRecipe.decode(recipe.value, RandomRecipe.encode(value));
      }
    }
    task.write(firstKey, total);
  }

  private void digest(Task task, Writable key, Iterator<Writable> values) throws IOException {
    long count = 0;
    long sum = 0;
    while (values.hasNext()) {
      sum += RandomRecipe.digest(values.next());
      count++;
    }
    String lastKey = recipe.ties ? "" : HexFormat.of().formatHex(RandomRecipe.encode(key));
    task.write(new Text(lastKey + " " + count), new LongWritable(sum));
  }
}
