import com.fasterxml.jackson.databind.JsonNode;
import java.util.Locale;
import org.joda.time.DateTimeZone;
import org.joda.time.format.DateTimeFormat;

/** Takes a pattern and a text, and tells what Joda-Time reads in New York. */
public class JodaProbe implements Probe {
  @Override
  public Object answer(JsonNode question) {
    DateTimeZone.setDefault(DateTimeZone.forID("America/New_York"));
    try {
      return DateTimeFormat.forPattern(question.get(0).asText()).withLocale(Locale.US).parseDateTime(question.get(1).asText()).toString();
    } catch (IllegalArgumentException e) {
      return "error";
    }
  }
}
