import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Random;
import java.util.StringTokenizer;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.IntStream;
import org.apache.hadoop.io.Text;

/**
 * Calls the Java library as a job would. A question names a family of calls, and has up to three
 * strings and two numbers. The answer lists their results as text.
 */
public class JavaLibraryProbe implements Probe {
  private List<String> results;

  @Override
  public Object answer(JsonNode question) throws Exception {
    String s = text(question, "s");
    String t = text(question, "t");
    long n = question.path("n").asLong();
    int m = question.path("m").asInt();
    results = new ArrayList<>();
    switch (question.get("call").asText()) {
      case "string" -> add(s, s.length(), s.hashCode(), s.trim());
      case "lines" -> add(new BufferedReader(new StringReader(s)).lines().toArray());
      case "case" -> add(s.toLowerCase(Locale.ROOT), s.toUpperCase(Locale.ROOT));
      case "compare" -> add(s.compareTo(t), s.equalsIgnoreCase(t));
      case "index" -> index(s, t, (int) n, m);
      case "tokens" -> tokens(t.equals("default") ? new StringTokenizer(s) : new StringTokenizer(s, t));
      case "parse" -> parse(s);
      case "hash" -> hash(s, Probe.bytes(question.path("s")), n, m);
      case "round" -> round(Double.longBitsToDouble(n));
      case "print" -> add(Double.longBitsToDouble(n), (float) Double.longBitsToDouble(n));
      case "fixed" -> add(String.format(Locale.ROOT, "%." + m + "f", Double.longBitsToDouble(n)));
      case "random" -> random(new Random(n), m);
      case "gaussian" -> gaussian(new Random(n), m);
      case "regex" -> regex(s, t, text(question, "u"), m);
      case "quote" -> add(Pattern.quote(s), s.matches(Pattern.quote(s)));
      default -> throw new IllegalArgumentException(question.toString());
    }
    return results;
  }

  private static String text(JsonNode question, String field) {
    return new Text(Probe.bytes(question.path(field))).toString();
  }

  private void add(Object... values) {
    for (Object value : values) {
      results.add(Probe.bytes(String.valueOf(value).getBytes(UTF_8)));
    }
  }

  /** Adds the result or the failure. Only the wording of NumberFormatException is promised. */
  private void attempt(Callable<Object> call) throws Exception {
    try {
      add(call.call());
    } catch (NumberFormatException e) {
      add("NumberFormatException: " + e.getMessage());
    } catch (IndexOutOfBoundsException | IllegalArgumentException | NoSuchElementException e) {
      add("error");
    }
  }

  private void index(String s, String sub, int begin, int end) throws Exception {
    add(s.indexOf(sub), s.indexOf(sub, begin), s.lastIndexOf(sub));
    attempt(() -> (int) s.charAt(begin));
    attempt(() -> s.substring(begin));
    attempt(() -> s.substring(begin, end));
  }

  private void tokens(StringTokenizer tokenizer) throws Exception {
    while (tokenizer.hasMoreTokens()) {
      add(tokenizer.countTokens(), tokenizer.nextToken());
    }
    attempt(tokenizer::nextToken);
  }

  private void parse(String s) throws Exception {
    attempt(() -> Integer.parseInt(s));
    attempt(() -> Long.parseLong(s));
    attempt(() -> Float.floatToIntBits(Float.parseFloat(s)));
    attempt(() -> Double.doubleToLongBits(Double.parseDouble(s)));
    add(Boolean.parseBoolean(s));
  }

  private void hash(String s, byte[] bytes, long n, int m) {
    double d = Double.longBitsToDouble(n);
    float f = Float.intBitsToFloat(m);
    add(Long.hashCode(n), Double.hashCode(d), Float.hashCode(f), Boolean.hashCode(m > 0));
    add(Objects.hash(s, n, null, m), Arrays.hashCode(bytes), Arrays.hashCode(new long[] {n, m}));
  }

  private void round(double d) {
    add(Math.round(d), Math.round((float) d), (long) d, (int) d, (short) d);
  }

  private void random(Random random, int bound) {
    add(random.nextInt(), random.nextInt(bound), random.nextLong(), random.nextBoolean());
    add(Float.floatToIntBits(random.nextFloat()), Double.doubleToLongBits(random.nextDouble()));
    byte[] bytes = new byte[bound % 11];
    random.nextBytes(bytes);
    List<Integer> list = new ArrayList<>(IntStream.range(0, bound % 13).boxed().toList());
    Collections.shuffle(list, random);
    add(Arrays.hashCode(bytes), list.toString().replace(",", ""));
    add(Double.doubleToLongBits(random.nextGaussian()));
    random.setSeed(bound);
    add(Double.doubleToLongBits(random.nextGaussian()));
  }

  /** Hashes every bit of many draws. */
  private void gaussian(Random random, int count) {
    double[] draws = new double[count];
    Arrays.setAll(draws, i -> random.nextGaussian());
    add(Arrays.hashCode(draws));
  }

  private void regex(String s, String expression, String replacement, int limit) throws Exception {
    Pattern pattern;
    try {
      pattern = Pattern.compile(expression);
    } catch (PatternSyntaxException e) {
      add(e.getDescription().startsWith("Look-behind") ? "bad look-behind" : "bad pattern");
      return;
    }
    Matcher matcher = pattern.matcher(s);
    while (matcher.find()) {
      add(groups(matcher));
    }
    add(matcher.matches() ? groups(matcher) : false);
    if (matcher.lookingAt()) {
      add(groups(matcher), matcher.find() ? groups(matcher) : false);
    }
    add(s.matches(expression));
    String[] fields = s.split(expression, limit);
    add(fields.length, String.join("|", fields));
    attempt(() -> s.replaceAll(expression, replacement));
    attempt(() -> s.replaceFirst(expression, replacement));
  }

  private static String groups(Matcher matcher) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i <= matcher.groupCount(); i++) {
      text.append("(" + matcher.start(i) + " " + matcher.end(i) + " ");
      text.append(Objects.toString(matcher.group(i), "") + ")");
    }
    return text.toString();
  }
}
