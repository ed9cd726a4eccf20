import com.fasterxml.jackson.databind.JsonNode;
import java.lang.reflect.Field;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.hadoop.conf.Configuration;

/** Given the classes that register deprecated keys, lists each old name with its new names. */
public class ConfDeprecationProbe implements Probe {
  @Override
  public Object answer(JsonNode classes) throws Exception {
    for (JsonNode name : classes) {
      Class.forName(name.asText());
    }
    // Hadoop has no public way to list the table.
    Object context = ((AtomicReference<?>) field(new Configuration(false), "deprecationContext")).get();
    Map<Object, Object> table = new TreeMap<>();
    for (Map.Entry<?, ?> entry : ((Map<?, ?>) field(context, "deprecatedKeyMap")).entrySet()) {
      table.put(entry.getKey(), field(entry.getValue(), "newKeys"));
    }
    return table;
  }

  private static Object field(Object owner, String name) throws ReflectiveOperationException {
    Field field = owner.getClass().getDeclaredField(name);
    field.setAccessible(true);
    return field.get(owner);
  }
}
