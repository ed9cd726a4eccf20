import com.sun.source.tree.CompilationUnitTree;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.SimpleJavaFileObject;

/** One source file, and what is wrong with it. */
final class Source extends SimpleJavaFileObject {
  final int index;
  final String path;
  final String text;
  final Charset charset;
  /** Whether some bytes are not of the charset, so that only ASCII can be trusted. */
  final boolean garbled;

  CompilationUnitTree unit;
  String packageName = "";
  /** The errors that no statement or declaration has claimed yet. */
  final List<Problem> problems = new ArrayList<>();
  /** The imports that failed, by simple name. */
  final Map<String, String> missingImports = new HashMap<>();
  /** The imports with a star that failed. */
  final List<String> missingPackages = new ArrayList<>();

  Source(int index, String path, byte[] bytes, Charset given) {
    super(URI.create("source:/" + index), Kind.SOURCE);
    this.index = index;
    this.path = path;
    charset = charsetOf(bytes, given);
    String decoded = new String(bytes, charset);
    text = decoded.startsWith("\uFEFF") ? decoded.substring(1) : decoded;
    garbled = !isValid(bytes, charset);
  }

  /** Lets a byte order mark overrule the given charset. */
  private static Charset charsetOf(byte[] bytes, Charset given) {
    String start = new String(bytes, 0, Math.min(3, bytes.length), StandardCharsets.ISO_8859_1);
    if (start.equals("\u00EF\u00BB\u00BF")) {
      return StandardCharsets.UTF_8;
    }
    boolean wide = start.startsWith("\u00FF\u00FE") || start.startsWith("\u00FE\u00FF");
    return wide ? StandardCharsets.UTF_16 : given;
  }

  private static boolean isValid(byte[] bytes, Charset charset) {
    try {
      charset.newDecoder().decode(ByteBuffer.wrap(bytes));
      return true;
    } catch (CharacterCodingException e) {
      return false;
    }
  }

  String encodingAdvice() {
    return "the file is not in " + charset + ": name its encoding with -encoding";
  }

  /** Returns the name of the file without its folder and ".java". */
  String stem() {
    return path.replaceAll(".*[/\\\\]|\\.java$", "");
  }

  /** Removes and returns the errors in a range of the text. */
  List<Problem> claim(long start, long end) {
    List<Problem> claimed = new ArrayList<>();
    problems.removeIf(p -> start <= p.offset && p.offset < end && claimed.add(p));
    return claimed;
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text;
  }

  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    return kind == Kind.SOURCE && simpleName.equals(stem());
  }

  @Override
  public String getName() {
    return path;
  }
}
