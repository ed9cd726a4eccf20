import com.fasterxml.jackson.databind.JsonNode;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.Configuration;

/** Calls one setter of a Configuration, and answers with the text that it has written. */
public class SetterProbe implements Probe {
  @Override
  public Object answer(JsonNode question) {
    Configuration conf = new Configuration(false);
    if (question.has("Before")) {
      conf.set("k", question.get("Before").asText());
    }
    String value = question.get("Value").asText();
    switch (question.get("Setter").asText()) {
      case "setInt" -> conf.setInt("k", Integer.parseInt(value));
      case "setLong" -> conf.setLong("k", Long.parseLong(value));
      case "setFloat" -> conf.setFloat("k", Float.parseFloat(value));
      case "setDouble" -> conf.setDouble("k", Double.parseDouble(value));
      case "setBoolean" -> conf.setBoolean("k", Boolean.parseBoolean(value));
      case "setBooleanIfUnset" -> conf.setBooleanIfUnset("k", Boolean.parseBoolean(value));
      case "setStrings" -> conf.setStrings("k", value.isEmpty() ? new String[0] : value.split("\\|", -1));
      case "setTimeDuration" ->
          conf.setTimeDuration("k", Long.parseLong(value), TimeUnit.valueOf(question.get("Unit").asText()));
      case "getTimeDuration" ->
          conf.setLong("k", conf.getTimeDuration("k", Long.parseLong(value), TimeUnit.valueOf(question.get("Unit").asText())));
      default -> throw new IllegalArgumentException(question.toString());
    }
    return conf.getRaw("k");
  }
}
