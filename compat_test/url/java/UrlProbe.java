import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Answers [operation, a, b] with one string. It must never call equals, hashCode or openConnection of a URL,
 * which use the network.
 */
public class UrlProbe implements Probe {
  @Override
  public Object answer(JsonNode question) {
    String answer;
    try {
      answer = call(question.get(0).asText(), question.get(1).asText(), question.get(2).asText());
    } catch (IOException | URISyntaxException | IllegalArgumentException e) {
      answer = e.getClass().getSimpleName() + ": " + e.getMessage();
    }
    return new String(answer.getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8); // as a job would write it
  }

  private static String call(String operation, String a, String b) throws IOException, URISyntaxException {
    return switch (operation) {
      case "decode" -> URLDecoder.decode(a, b);
      case "encode" -> URLEncoder.encode(a, b);
      case "url" -> parts(new URL(a));
      case "link" -> parts(new URL(new URL(a), b));
      case "toURI" -> parts(new URL(a).toURI());
      case "uri" -> parts(new URI(a));
      case "normalize" -> parts(new URI(a).normalize());
      case "resolve" -> parts(new URI(a).resolve(new URI(b)));
      case "compare" -> list(new URI(a).equals(new URI(b)), Integer.signum(new URI(a).compareTo(new URI(b))));
      default -> throw new Error(operation);
    };
  }

  private static String parts(URL u) {
    return list(u.toString(), u.getProtocol(), u.getAuthority(), u.getUserInfo(), u.getHost(), u.getPort(), u.getDefaultPort(),
        u.getPath(), u.getQuery(), u.getFile(), u.getRef());
  }

  /** Until toString is called, the raw scheme-specific part of a resolved URI is wrongly decoded. */
  private static String parts(URI u) {
    return list(u.toString(), u.isAbsolute(), u.isOpaque(), u.getScheme(), u.getRawSchemeSpecificPart(), u.getSchemeSpecificPart(),
        u.getRawAuthority(), u.getAuthority(), u.getRawUserInfo(), u.getUserInfo(), u.getHost(), u.getPort(), u.getRawPath(), u.getPath(),
        u.getRawQuery(), u.getQuery(), u.getRawFragment(), u.getFragment(), u.hashCode());
  }

  private static String list(Object... parts) {
    return Arrays.toString(parts);
  }
}
