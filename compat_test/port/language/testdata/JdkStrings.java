import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.regex.*;

class JdkStrings extends Show {
    static final String[] TEXTS = {"", "a", " Ab,c,,b \t", "héllo wörld, 你好", "\u2003ǅ İß\u00a0", "ab,".repeat(50) + "é" + "ab,".repeat(9)};
    static final int[] INDEXES = {-1, 0, 1, 3, 10, 149, 151, 178, 179};

    static void run() throws Exception {
        for (String s : TEXTS) {
            whole(s);
            for (String other : TEXTS) pair(s, other);
            for (int i : INDEXES) indexed(s, i);
            bytes(s);
            tokens(s);
            builder(s);
            patterns(s);
        }
        pairs("a😀b😀" + "x".repeat(130) + "😀y");
        characters();
        formats();
        matcher();
    }

    static String orNull(String s) { return s.isEmpty() ? null : s; }

    static void whole(String s) {
        p(s.length(), s.isEmpty(), s.isBlank(), s.hashCode(), s.trim(), s.strip(), s.stripLeading(), s.stripTrailing(), s.toString(), s.intern());
        p(s.toLowerCase(), s.toUpperCase(), s.toLowerCase(Locale.ROOT), s.toUpperCase(Locale.ENGLISH), s.repeat(2), s.replace('b', 'é'), s.replace("", "-"));
        p(s.indexOf(','), s.lastIndexOf('b'), s.indexOf("b"), s.lastIndexOf(""), new String(), new String(s), String.valueOf((Object) s));
        char[] chars = s.toCharArray();
        p(chars.length, new String(chars), String.valueOf(chars), String.copyValueOf(chars));
        for (char c : "b好".toCharArray()) p(s.indexOf(c), s.lastIndexOf(c), s.indexOf(c, 3), s.lastIndexOf(c, 8));
        p(String.join("+", s, null, "z"), String.join("+", s.split(",")), String.join("+", Arrays.asList(s, s)));
        p(String.valueOf(true), String.valueOf('c'), String.valueOf(1), String.valueOf(2L), String.valueOf(1e10f), String.valueOf(2e23));
        CharSequence sequence = s;
        p(sequence.length(), sequence.toString(), s.contains(sequence), s.contentEquals(sequence), s.contentEquals(new StringBuffer("a")));
        t(() -> sequence.charAt(1));
        t(() -> s.repeat(-1));
    }

    static void pair(String s, String o) {
        Object object = o;
        t(() -> orNull(s).equals(orNull(o)));
        t(() -> orNull(s).equalsIgnoreCase(orNull(o)));
        p(s.equals(o), s.equals(object), s.equals(orNull(o)), s.equalsIgnoreCase(o.toUpperCase()), s.equalsIgnoreCase(orNull(o)), s.compareTo(o),
            s.compareToIgnoreCase(o), String.CASE_INSENSITIVE_ORDER.compare(s, o), s.startsWith(o), s.endsWith(o), s.contains(o), s.concat(o).length());
    }

    static void indexed(String s, int i) {
        t(() -> s.charAt(i));
        t(() -> s.codePointAt(i));
        t(() -> s.substring(i));
        t(() -> s.substring(1, i));
        t(() -> s.subSequence(i, i + 2));
        t(() -> new String(s.toCharArray(), 1, i));
        t(() -> new String(s.getBytes(), 1, i));
        p(s.indexOf("b,", i), s.indexOf("", i), s.indexOf('é', i), s.lastIndexOf("b,", i), s.lastIndexOf("", i), s.lastIndexOf('é', i), s.startsWith("b", i), s.startsWith("", i));
    }

    static void pairs(String s) {
        StringBuilder copy = new StringBuilder();
        long sum = 0;
        for (int i = 0; i < s.length(); i++) copy.append(s.charAt(i));
        for (int i = s.length() - 1; i >= 0; i--) sum = 31 * sum + s.codePointAt(i) + s.indexOf("😀", i) + s.lastIndexOf("😀", i);
        p(copy, sum, copy.length(), copy.reverse(), s.substring(1, 3), s.substring(2, 2), s.indexOf(0x1f600, 2), s.indexOf(-5), s.split("b")[0]);
    }

    static void bytes(String s) throws Exception {
        p(Arrays.toString(s.getBytes("UTF-8")), new String(s.getBytes()), new String(s.getBytes(StandardCharsets.UTF_8), "ISO-8859-1"));
        for (String name : new String[] {"utf8", "latin1", "ASCII", "GBK", "cp1252", "sjis"}) {
            Charset charset = Charset.forName(name);
            byte[] data = s.getBytes(charset);
            p(charset.name(), charset, charset.equals(StandardCharsets.US_ASCII), charset == StandardCharsets.ISO_8859_1, Arrays.hashCode(data),
                new String(data, name), new String(s.getBytes(Charset.defaultCharset()), 0, s.length(), charset));
        }
    }

    static void tokens(String s) {
        StringTokenizer words = new StringTokenizer(s), fields = new StringTokenizer(s, ",é", false);
        p(words.countTokens(), new StringTokenizer(s, "b").countTokens());
        while (words.hasMoreElements()) p(words.nextElement());
        if (fields.hasMoreTokens()) p(fields.nextToken());
        t(() -> words.nextToken());
    }

    static void builder(String s) {
        StringBuilder b = new StringBuilder(s);
        b.append(1).append(2L).append('é').append(0.5f).append(1e7).append(true).append(orNull("")).append(new char[] {'x'}).append(b).append((Object) 3);
        p(b, b.equals(s), b.equals(b), b.length(), b.isEmpty(), b.indexOf("é"), b.indexOf("é", 5), b.lastIndexOf("x"), new String(b.appendCodePoint(0x1f600)));
        for (int i : INDEXES) {
            StringBuffer f = new StringBuffer(8).append(s);
            t(() -> f.charAt(i));
            t(() -> f.substring(i) + f.substring(0, i));
            t(() -> f.insert(i, 12).insert(i, "ü"));
            t(() -> f.delete(i, 5));
            t(() -> f.deleteCharAt(i));
            t(() -> f.replace(i, 200, "xy").reverse());
            v(() -> f.setCharAt(i, 'ß'));
            v(() -> f.setLength(i));
            p(f.toString().replace('\0', '0'), new StringBuilder(f).length());
        }
        b.ensureCapacity(3);
        t(() -> new StringBuilder(-1));
    }

    static void patterns(String s) {
        Pattern comma = Pattern.compile(",+");
        p(s.matches(".*b.*"), Arrays.toString(s.split(",")), s.split(",", -1).length, s.split("").length, comma.split(s).length, comma.split(s, 2).length);
        p(s.replaceAll("(a)b", "$1"), s.replaceFirst("b", Matcher.quoteReplacement("$\\")), Pattern.matches(Pattern.quote(s), s), comma.pattern());
        t(() -> s.replaceAll("a", "$2"));
        t(() -> s.replaceAll("a", "\\"));
        t(() -> "x".split(s + "(").length);
        Pattern flagged = Pattern.compile("^.ab", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
        p(flagged, flagged.matcher(s).lookingAt(), Pattern.compile(s, Pattern.LITERAL).matcher(s).matches());
    }

    static void matcher() {
        Matcher m = Pattern.compile("(?<word>[a-zé]+)(\\d)?").matcher("é1 bc d2!");
        t(() -> m.group());
        StringBuffer out = new StringBuffer();
        while (m.find()) {
            p(m.group(), m.group(2), m.group("word"), m.start(), m.end(), m.start(2), m.end(1), m.groupCount());
            t(() -> m.group(3));
            t(() -> m.group("none"));
            m.appendReplacement(out, "<$1>");
        }
        p(m.appendTail(out), m.replaceAll("$2"), m.find(), m.replaceFirst("-"), m.find(), m.group(), m.reset().find(), m.reset("7").replaceFirst("x"), m.pattern());
    }

    static void characters() {
        long sum = 0;
        for (char c = 0; c < 0x250; c++) {
            p(Character.isDigit(c), Character.isLetter(c), Character.isLetterOrDigit(c), Character.isAlphabetic(c), Character.isUpperCase(c), Character.isLowerCase(c),
                Character.isISOControl(c), (int) Character.toUpperCase(c), (int) Character.toLowerCase(c), Character.digit(c, 16), (int) Character.forDigit(c, 20));
        }
        for (int c = 0; c < 0x10000; c++) {
            sum = 31 * sum + Character.digit(c, 36) + (Character.isWhitespace(c) ? 100 : 0) + (Character.isSpaceChar(c) ? 200 : 0)
                + (Character.isSurrogate((char) c) ? 1 : 0) + (Character.isHighSurrogate((char) c) ? 2 : 0) + (Character.isLowSurrogate((char) c) ? 4 : 0);
        }
        Character boxed = Character.valueOf('x');
        p(sum, Character.getNumericValue('7'), Character.getNumericValue('z'), Character.getNumericValue('-'), Character.charCount(0xffff), Character.charCount(0x10000),
            boxed.charValue(), boxed.toString(), boxed.hashCode(), boxed.compareTo('a'), boxed.equals('x'), Character.compare('a', 'd'), Character.toString('q'), Character.hashCode('q'));
    }

    static void formats() {
        Object any = 'o';
        Character boxed = 'b';
        p(String.format("%s %c %s %s %5d %,.2f %s %s %x %b", 'a', 'a', any, boxed, 42, 1234.565, orNull(""), Arrays.asList(1.5f), (byte) -1, null));
        p(String.format(Locale.US, "%s-%s", new Object[] {'c', 2L}), String.format("%s", new IllegalStateException("why")), String.format("plain%n"));
        try {
            p(String.format("%d", "text"));
        } catch (IllegalArgumentException e) {
            p("illegal");
        }
    }
}
