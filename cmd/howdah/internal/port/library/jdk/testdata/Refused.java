import java.text.*;
import java.util.*;

/** Each line with a comment must be a hole, since a translation of it would give another answer. */
class Refused {
    enum Kind { A, B }

    static final Locale LOCAL = Locale.FRANCE;

    public static void main(String[] args) throws Exception {
        print(String.format(Locale.GERMANY, "%.2f", 1.5)); // a decimal comma
        print(String.format(LOCAL, "%.2f", 1.5)); // the same
        print(NumberFormat.getInstance(Locale.GERMANY).format(1.5)); // the same
        print(new DecimalFormat("0.0", new DecimalFormatSymbols(Locale.GERMANY)).format(1.5)); // the same
        print("I".toLowerCase(new Locale("tr"))); // no dot
        print(Calendar.getInstance(Locale.FRANCE).getFirstDayOfWeek()); // Monday
        print(new SimpleDateFormat("MMM", Locale.CHINA).format(new Date())); // other names
        print(new HashSet<int[]>().size()); // compared by identity
        print(new ArrayList<int[]>().contains(new int[0])); // the same
        print(new ArrayList<Calendar>().contains(Calendar.getInstance())); // compared by value
        print(Arrays.stream(args).map(Integer::parseInt).count()); // not parsed
        print(new TreeSet<String>((a, b) -> 1).stream().distinct().count()); // skipped for a set
        print(new TreeSet<String>().stream().filter(s -> new Random().nextBoolean()).sorted().findFirst().get()); // skipped too
        print(Arrays.stream(args).sorted().map(s -> s + s).limit(args.length).findFirst().get()); // sorted even for 0
        print(Arrays.stream(args)); // could be used twice
        print(Arrays.asList(args).parallelStream().count()); // threads
        print(Optional.of("a").map(s -> System.getenv(s)).isPresent()); // empty for null
        print(java.time.LocalDate.now().compareTo(java.time.LocalDate.now())); // more than a sign
        Map<Kind, String> names = new HashMap<>();
        for (String name : names.values()) print(name); // in the order of addresses
        print(Math.sin(args.length)); // the last digit
        print(new HashMap<String, String>().computeIfAbsent("a", k -> null)); // no entry
        print("" + java.util.concurrent.TimeUnit.SECONDS); // its name
        print(java.nio.ByteBuffer.allocate(1).hashCode()); // of its bytes
    }

    static void print(Object value) { System.out.println(value); }
}
