import java.util.Arrays;

/** An error in the source. It is thrown to give up the statement that is being read. */
final class Problem extends RuntimeException {
  private static final long serialVersionUID = 1;

  final transient Source source;
  final long offset;
  /** The class or package that is not on the class path, or null. */
  final String missing;
  /** Whether the source is right, and the tree cannot express it. */
  boolean untranslated;

  Problem(Source source, long offset, String message, String missing) {
    super(message, null, false, false);
    this.source = source;
    this.offset = Math.max(0, offset);
    this.missing = missing;
  }

  Problem asUntranslated() {
    untranslated = true;
    return this;
  }

  Json json() {
    return new Json()
        .put("At", Arrays.asList(source.index, offset, offset))
        .put("Message", getMessage())
        .put("Missing", missing)
        .put("Untranslated", untranslated);
  }
}
