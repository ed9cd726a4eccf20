import com.fasterxml.jackson.databind.JsonNode;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.s3a.Constants;
import org.apache.hadoop.fs.s3a.DefaultS3ClientFactory;
import org.apache.hadoop.fs.s3a.S3AFileSystem;
import org.apache.hadoop.fs.s3a.api.RequestFactory;
import org.apache.hadoop.fs.s3a.impl.PutObjectOptions;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.http.ExecutableHttpRequest;
import software.amazon.awssdk.http.HttpExecuteRequest;
import software.amazon.awssdk.http.SdkHttpClient;
import software.amazon.awssdk.http.SdkHttpRequest;
import software.amazon.awssdk.services.s3.S3BaseClientBuilder;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.S3ClientBuilder;
import software.amazon.awssdk.services.s3.model.HeadObjectResponse;

/** Tells what S3AFileSystem makes of its settings. Its requests end in a stub, and no socket is opened. */
public class S3SettingsProbe implements Probe {
  private static final Pattern SETTING_HEADER =
      Pattern.compile("x-amz-(.*encryption.*|acl|storage-class|request-payer|security-token|(sdk-)?checksum-algorithm)|content-encoding");

  private static class Caught extends Error {
    final transient SdkHttpRequest request;

    Caught(SdkHttpRequest request) {
      this.request = request;
    }
  }

  /** Hadoop's own factory, with the stub in place of the HTTP client. */
  public static class StubFactory extends DefaultS3ClientFactory {
    @Override
    public S3Client createS3Client(URI uri, S3ClientCreationParameters parameters) {
      S3ClientBuilder builder = S3Client.builder();
      try {
        Method configure = DefaultS3ClientFactory.class.getDeclaredMethod(
            "configureClientBuilder", S3BaseClientBuilder.class, S3ClientCreationParameters.class, Configuration.class, String.class);
        configure.setAccessible(true);
        configure.invoke(this, builder, parameters, getConf(), uri.getHost());
      } catch (ReflectiveOperationException e) {
        throw new IllegalArgumentException(e);
      }
      return builder.httpClient(new SdkHttpClient() {
        @Override
        public ExecutableHttpRequest prepareRequest(HttpExecuteRequest request) {
          throw new Caught(request.httpRequest());
        }

        @Override
        public void close() {}
      }).build();
    }
  }

  @Override
  public Object answer(JsonNode question) throws Exception {
    if (question.path("keys").asBoolean()) {
      return keys();
    }
    Configuration conf = new Configuration();
    conf.set(Constants.S3_CLIENT_FACTORY_IMPL, StubFactory.class.getName());
    try (S3AFileSystem fs = new S3AFileSystem()) {
      question.get("conf").fields().forEachRemaining(e -> conf.set(e.getKey(), e.getValue().asText()));
      fs.initialize(URI.create("s3a://" + question.get("bucket").asText()), conf);
      return describe(fs, question.path("all").asBoolean());
    } catch (java.io.IOException | RuntimeException e) {
      return Map.of("refused", true);
    }
  }

  private static Object describe(S3AFileSystem fs, boolean allRequests) throws Exception {
    S3Client s3 = fs.getS3AInternals().getAmazonS3Client("a probe");
    RequestFactory factory = fs.getRequestFactory();
    PutObjectOptions options = PutObjectOptions.keepingDirs();
    var part = factory.newUploadPartRequestBuilder("k", "id", 1, true, 1).build();
    var create = factory.newMultipartUploadRequestBuilder("k", options).build();
    Map<String, Runnable> operations = Map.of(
        "PutObject", () -> s3.putObject(factory.newPutObjectRequestBuilder("k", options, 1, false).build(), RequestBody.fromString("x")),
        "GetObject", () -> s3.getObject(factory.newGetObjectRequestBuilder("k").build()),
        "HeadObject", () -> s3.headObject(factory.newHeadObjectRequestBuilder("k").build()),
        "CreateMultipartUpload", () -> s3.createMultipartUpload(create),
        "UploadPart", () -> s3.uploadPart(part, RequestBody.fromString("x")),
        "CompleteMultipartUpload", () -> s3.completeMultipartUpload(factory.newCompleteMultipartUploadRequestBuilder("k", "id", List.of(), options).build()),
        "CopyObject", () -> s3.copyObject(factory.newCopyObjectRequestBuilder("j", "k", HeadObjectResponse.builder().build()).build()));
    Map<String, Object> headers = new TreeMap<>();
    for (String name : allRequests ? operations.keySet() : Set.of("PutObject")) {
      headers.put(name, settingHeaders(catchRequest(fs, operations.get(name))));
    }
    SdkHttpRequest head = catchRequest(fs, operations.get("HeadObject"));
    String[] scope = head.firstMatchingHeader("Authorization").get().split("[=/]");
    return Map.of(
        "url", head.getUri().toString(), "id", scope[1], "region", scope[3], "headers", headers,
        "secret", fs.getS3AInternals().shareCredentials("a probe").resolveCredentials().secretAccessKey(),
        "blockSize", fs.getDefaultBlockSize(new Path("/")), "partSize", fs.getPartitionSize());
  }

  private static SdkHttpRequest catchRequest(S3AFileSystem fs, Runnable operation) throws Exception {
    try (AutoCloseable span = fs.createSpan("probe", null, null)) {
      operation.run();
    } catch (Caught | RuntimeException e) {
      for (Throwable cause = e; cause != null; cause = cause.getCause()) {
        if (cause instanceof Caught) {
          return ((Caught) cause).request;
        }
      }
      throw e;
    }
    throw new AssertionError("the stub was not called");
  }

  private static Map<String, String> settingHeaders(SdkHttpRequest request) {
    Map<String, String> found = new TreeMap<>();
    request.forEachHeader((name, values) -> found.put(name.toLowerCase(Locale.ROOT), values.get(0)));
    found.keySet().removeIf(name -> !SETTING_HEADER.matcher(name).matches());
    found.remove("content-encoding", "aws-chunked");
    return found;
  }

  /** Returns each key in the jar or in core-default.xml, with the value that the latter gives it. */
  private static Map<String, String> keys() throws Exception {
    StringBuilder text = new StringBuilder();
    try (JarFile jar = new JarFile(Constants.class.getProtectionDomain().getCodeSource().getLocation().getPath())) {
      for (JarEntry entry : Collections.list(jar.entries())) {
        if (entry.getName().endsWith(".class")) {
          text.append(new String(jar.getInputStream(entry).readAllBytes(), StandardCharsets.ISO_8859_1));
        }
      }
    }
    for (Field constant : Constants.class.getFields()) { // A few are put together at run time.
      text.append(' ').append(constant.get(null));
    }
    Map<String, String> keys = new TreeMap<>();
    for (Matcher key = Pattern.compile("(?<!hadoop\\.)fs\\.s3a\\.[\\w.%-]*\\w").matcher(text); key.find(); ) {
      keys.put(key.group(), "");
    }
    Configuration defaults = new Configuration(false);
    defaults.setAllowNullValueProperties(true);
    defaults.addResource("core-default.xml");
    for (Map.Entry<String, String> entry : defaults) {
      if (entry.getKey().startsWith("fs.s3a.") || entry.getKey().startsWith("hadoop.security.credential.")) {
        keys.put(entry.getKey(), entry.getValue().equals("testingforemptydefaultvalue") ? "" : entry.getValue());
      }
    }
    return keys;
  }
}
