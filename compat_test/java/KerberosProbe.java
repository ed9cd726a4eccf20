import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.util.Map;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.security.Credentials;
import org.apache.hadoop.security.authentication.util.KerberosName;
import org.apache.hadoop.security.token.Token;

/** Shortens a principal by rules, or writes a token in each of Hadoop's forms. */
public class KerberosProbe implements Probe {
  @Override
  public Object answer(JsonNode question) throws Exception {
    return question.has("rules") ? shorten(question) : write(question);
  }

  private static String shorten(JsonNode question) {
    try {
      KerberosName.setRules(question.get("rules").asText());
      KerberosName.setRuleMechanism(question.get("mechanism").asText());
      return new KerberosName(question.get("name").asText()).getShortName();
    } catch (Exception e) {
      return "refused";
    }
  }

  private static Object write(JsonNode question) throws Exception {
    Token<?> token =
        new Token<>(
            Probe.bytes(question.get("identifier")),
            Probe.bytes(question.get("password")),
            new Text(question.get("kind").asText()),
            new Text(question.get("service").asText()));
    Credentials credentials = new Credentials();
    credentials.addToken(new Text("alias"), token);
    credentials.addToken(new Text("empty"), new Token<>());
    credentials.addSecretKey(new Text("secret"), new byte[] {1, 2, 3});
    return Map.of(
        "url", token.encodeToUrlString(),
        "writable", file(credentials, Credentials.SerializedFormat.WRITABLE),
        "protobuf", file(credentials, Credentials.SerializedFormat.PROTOBUF));
  }

  private static String file(Credentials credentials, Credentials.SerializedFormat format)
      throws Exception {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    credentials.writeTokenStorageToStream(new DataOutputStream(bytes), format);
    return Probe.bytes(bytes.toByteArray());
  }
}
