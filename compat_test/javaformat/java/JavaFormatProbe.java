import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;

/** A question is a list of words, of which the first says what is asked. */
public class JavaFormatProbe implements Probe {
  @Override
  public Object answer(JsonNode question) {
    List<String> words = new ArrayList<>();
    question.forEach(word -> words.add(word.asText()));
    return words.get(0).equals("release") ? "" + Runtime.version().feature() : Calls.answer(words);
  }
}
