import java.util.function.Supplier;

/** Prints for the programs that call the JDK. */
class Show {
    static void p(Object... values) {
        StringBuilder line = new StringBuilder();
        for (Object value : values) line.append(value).append('|');
        System.out.println(line);
    }

    /** Prints a value, or the class of the exception that comes instead. */
    static void t(Supplier<Object> value) {
        try {
            p(value.get());
        } catch (RuntimeException e) {
            p(e.getClass().getName());
        }
    }

    static void v(Runnable action) {
        try {
            action.run();
            p("done");
        } catch (RuntimeException e) {
            p(e.getClass().getName());
        }
    }
}
