import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;

/**
 * Compares each of some values with each, both as objects and as the serialized bytes that the
 * shuffle sorts. Either answer is a matrix of the characters {@code <}, {@code =} and {@code >}.
 */
public class WritableOrderProbe implements Probe {
  record Answer(List<String> object, List<String> raw) {}

  @Override
  public Object answer(JsonNode question) throws IOException {
    List<WritableComparable<?>> values = new ArrayList<>();
    for (JsonNode value : question.get("values")) {
      values.add(WritableValueProbe.parse(question.get("type").asText(), value.asText()));
    }
    Answer answer = new Answer(new ArrayList<>(), new ArrayList<>());
    for (WritableComparable<?> a : values) {
      WritableComparator comparator = WritableComparator.get(a.getClass());
      byte[] rawA = WritableValueProbe.serialize(a);
      StringBuilder object = new StringBuilder();
      StringBuilder raw = new StringBuilder();
      for (WritableComparable<?> b : values) {
        byte[] rawB = WritableValueProbe.serialize(b);
        object.append(sign(comparator.compare(a, b)));
        raw.append(sign(comparator.compare(rawA, 0, rawA.length, rawB, 0, rawB.length)));
      }
      answer.object().add(object.toString());
      answer.raw().add(raw.toString());
    }
    return answer;
  }

  private static char sign(int order) {
    return "<=>".charAt(Integer.signum(order) + 1);
  }
}
