import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.Trees;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.ZipFile;
import javax.lang.model.SourceVersion;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Has javac parse and type the sources on the standard input, and writes the tree as JSON to the
 * file that the argument names. It generates no code and runs none.
 *
 * <p>It is written in Java 8, against the public API of the compiler, so that any JDK can run it.
 */
public final class Main {
  private static final List<String> OPTIONS =
      Arrays.asList(
          "-proc:none", "-implicit:none", "-nowarn", "-Xmaxerrs", "1000000",
          "-XDallowStringFolding=false",
          // Type the rest of the program after an error. The second is for JDK 8.
          "-XDshould-stop.ifError=FLOW", "-XDshouldStopPolicyIfError=FLOW");

  /** The exit code that jdk.go knows as exitRefused. */
  private static final int REFUSED = 3;

  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null);
  private final List<Source> sources = new ArrayList<>();
  /** Why the classes of files that are left out cannot be used, by simple name. */
  private final Map<String, String> leftOut = new HashMap<>();

  public static void main(String[] args) throws IOException {
    Main main = new Main();
    main.readRequest(new DataInputStream(new BufferedInputStream(System.in)));
    Files.write(Paths.get(args[0]), main.program().toString().getBytes(StandardCharsets.US_ASCII));
  }

  /** Reads an encoding, the class path, and each source's path and bytes. */
  private void readRequest(DataInputStream in) throws IOException {
    String encoding = readString(in);
    Charset charset = null;
    try {
      charset = Charset.forName(encoding);
    } catch (IllegalArgumentException e) {
      refuse("unknown encoding " + encoding);
    }
    List<File> classPath = new ArrayList<>();
    for (int n = in.readInt(); n > 0; n--) {
      classPath.add(new File(readString(in)));
    }
    for (File entry : classPath) {
      checkJar(entry);
    }
    files.setLocation(StandardLocation.CLASS_PATH, classPath);
    files.setLocation(StandardLocation.SOURCE_PATH, Collections.emptyList());
    for (int n = in.readInt(); n > 0; n--) {
      sources.add(new Source(sources.size(), readString(in), readBytes(in), charset));
    }
  }

  /** Refuses a damaged jar, on which javac would crash. */
  private static void checkJar(File entry) {
    try {
      if (entry.isFile()) {
        new ZipFile(entry).close();
      }
    } catch (IOException e) {
      refuse(entry + " is on the class path, but cannot be read as a jar: " + e.getMessage());
    }
  }

  /** Ends the program with a message for the user. */
  private static void refuse(String message) {
    System.err.println(message);
    System.exit(REFUSED);
  }

  private static byte[] readBytes(DataInputStream in) throws IOException {
    byte[] bytes = new byte[in.readInt()];
    in.readFully(bytes);
    return bytes;
  }

  private static String readString(DataInputStream in) throws IOException {
    return new String(readBytes(in), StandardCharsets.UTF_8);
  }

  private Json program() throws IOException {
    List<Source> usable = usableSources();
    Map<Source, List<Json>> classes = new HashMap<>();
    Json program = new Json().put("JDK", SourceVersion.latest().ordinal());
    while (!usable.isEmpty()) {
      DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
      JavacTask task = parse(usable, diagnostics);
      if (!analyze(task, usable)) {
        continue;
      }
      Missing missing = new Missing(task, usable, leftOut);
      missing.addErrors(errors(diagnostics));
      Symbols symbols = new Symbols(task, missing);
      for (Source source : usable) {
        missing.addShadowedImports(source);
        classes.put(source, new Declarations(new Context(task, source, symbols, missing)).classes());
      }
      program.put("Symbols", symbols.describeAll());
      break;
    }
    List<Json> described = new ArrayList<>();
    List<String> texts = new ArrayList<>();
    for (Source source : sources) {
      texts.add(source.text);
      described.add(
          new Json()
              .put("Path", source.path)
              .put("Package", source.packageName)
              .put("Garbled", source.garbled)
              .put("Classes", classes.get(source))
              .put("Problems", Context.map(source.problems, Problem::json)));
    }
    return program.put("Texts", texts).put("Files", described);
  }

  /**
   * Types the files, and reports whether that worked. Javac can crash on code with missing classes:
   * the file that it was working on is then left out.
   */
  private boolean analyze(JavacTask task, List<Source> usable) throws IOException {
    Source[] current = {null};
    task.addTaskListener(new TaskListener() {
      @Override
      public void started(TaskEvent event) {
        current[0] = event.getKind() == TaskEvent.Kind.ANALYZE ? sourceOf(event.getCompilationUnit()) : null;
      }

      @Override
      public void finished(TaskEvent event) {}
    });
    try {
      task.analyze();
      return true;
    } catch (RuntimeException | AssertionError e) {
      Source source = current[0];
      if (!usable.remove(source)) {
        throw e;
      }
      source.problems.add(new Problem(source, 0, "javac crashed on this file, perhaps for a missing class: " + e, null));
      leftOut.put(source.stem(), "javac crashed on " + source.path);
      return false;
    }
  }

  /** Returns a unit's file. The compiler wraps the files that it is given, so only their addresses are ours. */
  private Source sourceOf(CompilationUnitTree unit) {
    return sources.get(Integer.parseInt(unit.getSourceFile().toUri().getPath().substring(1)));
  }

  /**
   * Returns the files that javac can type together. One syntax error would stop it from typing any,
   * and of two classes with one name it would drop the second.
   */
  private List<Source> usableSources() throws IOException {
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    Trees trees = Trees.instance(parse(sources, diagnostics));
    for (Diagnostic<? extends JavaFileObject> error : errors(diagnostics)) {
      Source source = (Source) error.getSource();
      String message = error.getMessage(Locale.ROOT);
      if (source.garbled) {
        message += " (" + source.encodingAdvice() + ")";
      }
      source.problems.add(new Problem(source, error.getPosition(), message, null));
      leftOut.put(source.stem(), source.path + " does not compile");
    }
    List<Source> usable = new ArrayList<>();
    Map<String, Problem> declared = new HashMap<>();
    for (Source source : sources) {
      if (source.problems.isEmpty() && declareClasses(source, trees, declared)) {
        usable.add(source);
      }
    }
    return usable;
  }

  /** Notes where a file's classes are declared, and reports whether all of them are new. */
  private boolean declareClasses(Source source, Trees trees, Map<String, Problem> declared) {
    Map<String, Problem> own = new HashMap<>();
    for (Tree tree : source.unit.getTypeDecls()) {
      if (!(tree instanceof ClassTree)) {
        continue;
      }
      String prefix = source.packageName.isEmpty() ? "" : source.packageName + ".";
      String name = prefix + ((ClassTree) tree).getSimpleName();
      long start = trees.getSourcePositions().getStartPosition(source.unit, tree);
      own.put(name, new Problem(source, start, name, null));
      Problem first = declared.get(name);
      if (first == null) {
        continue;
      }
      if (first.source.text.equals(source.text)) {
        return false; // a mere copy
      }
      String message = "duplicate class: " + name + " is also in %s; port the two apart";
      source.problems.add(new Problem(source, start, String.format(message, first.source.path), null));
      first.source.problems.add(
          new Problem(first.source, first.offset, String.format(message, source.path), null));
    }
    if (!source.problems.isEmpty()) {
      own.keySet().forEach(name -> leftOut.put(name.replaceAll(".*\\.", ""), source.path + " has a duplicate class"));
      return false;
    }
    declared.putAll(own);
    return true;
  }

  private JavacTask parse(List<Source> some, DiagnosticCollector<JavaFileObject> diagnostics)
      throws IOException {
    JavacTask task = (JavacTask) compiler.getTask(null, files, diagnostics, OPTIONS, null, some);
    for (CompilationUnitTree unit : task.parse()) {
      Source source = sourceOf(unit);
      source.unit = unit;
      source.packageName = unit.getPackageName() == null ? "" : unit.getPackageName().toString();
    }
    return task;
  }

  /** Returns the errors in the sources. Any other ends the program. */
  private static List<Diagnostic<? extends JavaFileObject>> errors(
      DiagnosticCollector<JavaFileObject> diagnostics) {
    List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>(diagnostics.getDiagnostics());
    errors.removeIf(d -> d.getKind() != Diagnostic.Kind.ERROR);
    for (Diagnostic<? extends JavaFileObject> error : errors) {
      if (!(error.getSource() instanceof Source)) {
        refuse(error.getMessage(Locale.ROOT));
      }
    }
    return errors;
  }
}
