import java.math.*;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.text.*;
import java.util.*;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.*;

class JdkNumbers extends Show {
    static final int[] INTS = {0, 1, -1, 7, -300, Integer.MAX_VALUE, Integer.MIN_VALUE};
    static final long[] LONGS = {0, -1, 9, 1L << 40, Long.MAX_VALUE, Long.MIN_VALUE};
    static final double[] DOUBLES = {0, -0.0, 2.5, -2.5, 0.1, 1e19, Double.NaN, Double.NEGATIVE_INFINITY, Double.MAX_VALUE};
    static final String[] NUMERALS = {null, "", "12", "+7", "-80", "300", "１２", " 1", "1.5", "ff", "1_0", "99999999999", "TRUE"};

    static void run() throws Exception {
        for (int a : INTS) {
            ints(a);
            for (int b : INTS) ints(a, b);
        }
        for (long a : LONGS) {
            longs(a);
            for (long b : LONGS) longs(a, b);
        }
        for (double a : DOUBLES) {
            doubles(a, (float) a);
            for (double b : DOUBLES) doubles(a, b, (float) a, (float) b);
        }
        for (String s : NUMERALS) parse(s);
        strictMath();
        decimals();
        integers();
        formats();
        bytes();
        others();
    }

    static void ints(int a) {
        Integer n = Integer.valueOf(a);
        Short s = Short.valueOf((short) a);
        Byte b = Byte.valueOf((byte) a);
        p(n.byteValue(), n.shortValue(), n.intValue(), n.longValue(), n.floatValue(), n.doubleValue(), n.toString(), n.hashCode(), Integer.hashCode(a));
        p(s.byteValue(), s.shortValue(), s.intValue(), s.toString(), s.hashCode(), s.compareTo((short) 5), Short.toUnsignedInt(s), Short.toUnsignedLong(s), Short.compare(s, b));
        p(b.byteValue(), b.doubleValue(), b.toString(), b.hashCode(), b.compareTo((byte) 5), Byte.toUnsignedInt(b), Byte.toUnsignedLong(b), Byte.toString(b), b.equals(s));
        p(Integer.toString(a), Integer.toString(a, 36), Integer.toString(a, 99), Integer.toHexString(a), Integer.toOctalString(a), Integer.toBinaryString(a),
            Integer.toUnsignedString(a), Integer.toUnsignedLong(a), Integer.toHexString(-2));
        p(Integer.signum(a), Integer.bitCount(a), Integer.numberOfLeadingZeros(a), Integer.numberOfTrailingZeros(a), Integer.reverse(a), Integer.reverseBytes(a),
            Integer.highestOneBit(a), Integer.lowestOneBit(a), Math.abs(a), Float.intBitsToFloat(a), Math.scalb(1.5, a));
    }

    static void ints(int a, int b) {
        Integer n = a;
        p(n.compareTo(b), n.equals(b), n.equals((long) b), Integer.compare(a, b), Integer.compareUnsigned(a, b), Integer.max(a, b), Integer.min(a, b), Integer.sum(a, b),
            Math.max(a, b), Math.min(a, 3), Math.max(1, 2) / 2, Integer.rotateLeft(a, b), Integer.rotateRight(a, b));
        t(() -> Math.floorDiv(a, b) + " " + Math.floorMod(a, b) + " " + Math.floorDiv(5L * a, b) + " " + Math.floorMod(5L * a, b));
        t(() -> Math.addExact(a, b));
        t(() -> Math.subtractExact(a, b));
        t(() -> Math.multiplyExact(a, b));
    }

    static void longs(long a) {
        Long n = Long.valueOf(a);
        p(n.byteValue(), n.intValue(), n.longValue(), n.floatValue(), n.doubleValue(), n.toString(), n.hashCode(), Long.hashCode(a), Long.toString(a), Long.toString(a, 2),
            Long.toHexString(a), Long.toOctalString(a), Long.toBinaryString(a), Long.toUnsignedString(a), Long.signum(a), Long.bitCount(a), Long.numberOfLeadingZeros(a),
            Long.numberOfTrailingZeros(a), Long.reverse(a), Long.reverseBytes(a), Long.highestOneBit(a), Long.lowestOneBit(a), Long.rotateLeft(a, 3), Long.rotateRight(a, 67),
            Math.abs(a), Double.longBitsToDouble(a));
        t(() -> Math.toIntExact(a));
        t(() -> Math.multiplyExact(a, 3));
        p(TimeUnit.DAYS.toNanos(a), TimeUnit.HOURS.toMicros(a), TimeUnit.MINUTES.toMillis(a), TimeUnit.MILLISECONDS.toSeconds(a), TimeUnit.SECONDS.toMinutes(a),
            TimeUnit.MICROSECONDS.toHours(a), TimeUnit.NANOSECONDS.toDays(a), TimeUnit.SECONDS.convert(a, TimeUnit.DAYS));
    }

    static void longs(long a, long b) {
        Long n = a;
        p(n.compareTo(b), n.equals(b), Long.compare(a, b), Long.compareUnsigned(a, b), Long.max(a, b), Long.min(a, b), Long.sum(a, b), Math.max(a, b), Math.min(a, b));
        t(() -> Math.floorDiv(a, b) + " " + Math.floorMod(a, b));
        t(() -> Math.addExact(a, b));
        t(() -> Math.subtractExact(a, b));
        t(() -> Math.multiplyExact(a, b));
    }

    static void doubles(double a, float x) {
        Double d = Double.valueOf(a);
        Float f = Float.valueOf(x);
        p(d.byteValue(), d.shortValue(), d.intValue(), d.longValue(), d.floatValue(), d.doubleValue(), d.toString(), d.hashCode(), d.isNaN(), d.isInfinite(),
            Double.toString(a), Double.hashCode(a), Double.isNaN(a), Double.isInfinite(a), Double.isFinite(a), Double.doubleToLongBits(a));
        p(f.intValue(), f.longValue(), f.floatValue(), f.doubleValue(), f.toString(), f.hashCode(), f.isNaN(), f.isInfinite(), Float.toString(x), Float.hashCode(x),
            Float.isNaN(x), Float.isInfinite(x), Float.isFinite(x), Float.floatToIntBits(x), new Float(a), Float.MAX_VALUE);
        p(Math.abs(a), Math.abs(x), Math.signum(a), Math.signum(x), Math.sqrt(a), Math.floor(a), Math.ceil(a), Math.rint(a), Math.round(a), Math.round(x),
            Math.nextUp(a), Math.nextDown(a), Math.log(a), Math.log10(a), Math.exp(a), Math.pow(a, 2));
        for (Number n : new Number[] {a, x, (long) a, (int) a, (short) a}) p(n.byteValue(), n.shortValue(), n.intValue(), n.longValue(), n.floatValue(), n.doubleValue());
    }

    static void doubles(double a, double b, float x, float y) {
        Double d = a;
        Float f = x;
        p(d.compareTo(b), d.equals(b), Double.compare(a, b), Double.max(a, b), Double.min(a, b), Double.sum(a, b), Math.max(a, b), Math.min(a, b), Math.IEEEremainder(a, b));
        p(f.compareTo(y), f.equals(y), Float.compare(x, y), Float.max(x, y), Float.min(x, y), Float.sum(x, y), Math.max(x, y), Math.min(x, y));
    }

    static void parse(String s) {
        t(() -> Integer.parseInt(s));
        t(() -> Integer.valueOf(s, 16));
        t(() -> Integer.parseInt(s, 0));
        t(() -> Long.valueOf(s));
        t(() -> Long.parseLong(s, 11));
        t(() -> Short.parseShort(s));
        t(() -> Byte.parseByte(s));
        t(() -> Double.parseDouble(s));
        t(() -> Float.valueOf(s));
        t(() -> new BigDecimal(s));
        t(() -> new BigInteger(s));
        t(() -> new BigInteger(s, 16));
        Boolean b = Boolean.valueOf(s);
        p(b.booleanValue(), b.toString(), b.hashCode(), b.compareTo(Boolean.TRUE), b.equals(Boolean.FALSE), Boolean.parseBoolean(s), Boolean.compare(true, b),
            Boolean.toString(b), Boolean.hashCode(b), Boolean.logicalXor(b, true), Boolean.valueOf(true));
    }

    static void strictMath() {
        for (double x : DOUBLES) p(StrictMath.log(x), StrictMath.exp(x), StrictMath.log1p(x), Math.log1p(-1), StrictMath.exp(709.9), StrictMath.exp(-745.1));
        Random r = new Random(5);
        for (int kind = 0; kind < 8; kind++) {
            long logs = 0, powers = 0, shifted = 0;
            for (int i = 0; i < 100_000; i++) {
                double u = 2 * r.nextDouble() - 1, near = Math.scalb(u, -r.nextInt(50));
                double[] kinds = {u, 750 * u, near, Double.longBitsToDouble(r.nextLong()), Math.scalb(1 + near, r.nextInt(8) - 4) - i % 2,
                    Math.sqrt(2) - i % 2 + near, Math.sqrt(0.5) - i % 2 + near, (i % 7 - 3) * 0.34657359027997264 + near};
                double x = kinds[kind];
                logs = 31 * logs + Double.doubleToLongBits(StrictMath.log(x));
                powers = 31 * powers + Double.doubleToLongBits(StrictMath.exp(x));
                shifted = 31 * shifted + Double.doubleToLongBits(Math.log1p(x));
            }
            p(logs, powers, shifted);
        }
    }

    static void decimals() {
        MathContext three = new MathContext(3), down = new MathContext(2, RoundingMode.DOWN);
        p(three, down.getPrecision(), down.getRoundingMode().name(), MathContext.DECIMAL32, MathContext.DECIMAL64, MathContext.DECIMAL128, MathContext.UNLIMITED);
        BigDecimal[] all = {BigDecimal.ZERO, BigDecimal.ONE, BigDecimal.TEN, new BigDecimal("-12.3450"), new BigDecimal(0.1), BigDecimal.valueOf(2.5), new BigDecimal(3),
            new BigDecimal(7L), BigDecimal.valueOf(5, -2), new BigDecimal(BigInteger.TEN), new BigDecimal(BigInteger.TWO, 3)};
        for (BigDecimal a : all) {
            p(a.toString(), a.abs(), a.negate(), a.ulp(), a.stripTrailingZeros(), a.toPlainString(), a.toEngineeringString(), a.toBigInteger(), a.unscaledValue(), a.hashCode(),
                a.intValue(), a.longValue(), a.floatValue(), a.doubleValue(), a.movePointLeft(1), a.movePointRight(2), a.scaleByPowerOfTen(1), a.signum(), a.scale(),
                a.precision(), a.setScale(2, RoundingMode.HALF_EVEN), a.setScale(0, BigDecimal.ROUND_CEILING), a.round(three), a.pow(2), a.pow(3, down));
            t(() -> a.setScale(1) + " " + a.intValueExact() + a.longValueExact() + a.toBigIntegerExact());
            BigDecimal b = all[a.precision() % all.length];
            p(a.add(b), a.subtract(b), a.multiply(b), a.max(b), a.min(b), a.compareTo(b), a.equals(b), a.add(b, down), a.subtract(b, down), a.multiply(b, down));
            t(() -> b.divide(a));
            t(() -> b.remainder(a) + " " + b.divideToIntegralValue(a) + " " + b.divide(a, RoundingMode.UP) + " " + b.divide(a, 3, RoundingMode.FLOOR) + " "
                + b.divide(a, BigDecimal.ROUND_HALF_DOWN) + " " + b.divide(a, 2, BigDecimal.ROUND_HALF_UP) + " " + b.divide(a, three));
        }
        t(() -> new BigDecimal(Double.NaN));
        t(() -> new MathContext(-1));
    }

    static void integers() {
        BigInteger[] all = {BigInteger.ZERO, BigInteger.ONE, BigInteger.valueOf(-7), new BigInteger("-123456789012345678901234567890"), new BigInteger(1, new byte[] {-1, 2})};
        Set<BigInteger> set = new HashSet<>(Arrays.asList(all));
        p(set, new TreeSet<>(set), Arrays.asList(all).indexOf(BigInteger.valueOf(-7)));
        for (BigInteger a : all) {
            p(a.toString(), a.toString(16), a.signum(), a.abs(), a.negate(), a.not(), a.pow(3), a.shiftLeft(70), a.shiftRight(2), a.intValue(), a.longValue(), a.floatValue(), a.doubleValue());
            for (BigInteger b : all) {
                p(a.add(b), a.subtract(b), a.multiply(b), a.and(b), a.or(b), a.xor(b), a.max(b), a.min(b), a.gcd(b), a.compareTo(b), a.equals(b));
                t(() -> a.divide(b) + " " + a.remainder(b));
                t(() -> a.mod(b));
            }
        }
    }

    static void formats() throws ParseException {
        DecimalFormat f = new DecimalFormat("#,##0.0#", new DecimalFormatSymbols(Locale.US));
        Object[] parsed = {f.parse("1,234.5x"), f.parse("12")};
        p(f.format(1234.565), f.format(7L), f.format(Float.valueOf(0.1f)), f.format(Integer.valueOf(3)), f.format(new BigDecimal("0.125")), parsed[0], parsed[1] instanceof Long);
        Map<String, Long> counts = Map.of("a", 5L);
        p(f.format(counts.get("a")), new SimpleDateFormat("S").format(counts.get("a")), Long.valueOf(5).equals(counts.get("a")), Long.valueOf(5).equals(counts.get("b")));
        f.setGroupingSize(2);
        f.setMultiplier(10);
        f.setDecimalSeparatorAlwaysShown(true);
        f.setPositivePrefix("<");
        f.setPositiveSuffix(">");
        f.setNegativePrefix("(");
        f.setNegativeSuffix(")");
        f.setParseBigDecimal(true);
        p(f.format(123.456), f.format(-1), f.parse("<1.50>"));
        f.applyPattern("0.0E0");
        p(f.format(12345), new DecimalFormat().format(1e4 / 3), NumberFormat.getIntegerInstance().format(2.5), NumberFormat.getPercentInstance(Locale.US).format(0.255));
        NumberFormat n = NumberFormat.getInstance();
        n.setGroupingUsed(false);
        n.setRoundingMode(RoundingMode.HALF_UP);
        n.setMaximumFractionDigits(2);
        n.setMinimumFractionDigits(1);
        n.setMaximumIntegerDigits(5);
        n.setMinimumIntegerDigits(2);
        n.setParseIntegerOnly(true);
        p(n.format(1234567.125), n.format(1), n.parse("3.9").doubleValue());
        t(() -> new DecimalFormat("0.0.0").format(1));
    }

    static void bytes() throws Exception {
        ByteBuffer b = ByteBuffer.allocate(40);
        b.put((byte) -2).putShort((short) -3).putChar('é').putInt(-4).putLong(-5).putFloat(1.5f).putDouble(-2.5).put(new byte[] {1, 2}).put(new byte[] {3, 4}, 1, 1);
        p(b.position(), b.flip().limit(), b.capacity(), b.get(), b.getShort(), b.getChar(), b.getInt(), b.getLong(), b.getFloat(), b.getDouble(), b.remaining(), b.hasRemaining());
        byte[] two = new byte[2];
        t(() -> b.get(two).get(two, 0, 1).getInt());
        b.clear().put(0, (byte) 9).putShort(1, (short) 8).putChar(3, 'c').putInt(5, 7).putLong(9, 6).putFloat(17, 5).putDouble(21, 4);
        p(b.get(0), b.getShort(1), b.getChar(3), b.getInt(5), b.getLong(9), b.getFloat(17), b.getDouble(21), b.hasArray(), b.arrayOffset(), Arrays.toString(b.array()));
        t(() -> b.limit(4).position(2).putInt(1).position());
        t(() -> b.rewind().getLong(0));
        t(() -> b.position(5).position());
        t(() -> ByteBuffer.wrap(two).getShort() + " " + ByteBuffer.wrap(two, 1, 1).get());

        MessageDigest md5 = MessageDigest.getInstance("MD5");
        md5.update(two);
        md5.reset();
        md5.update((byte) -1);
        md5.update(two, 1, 1);
        byte[] sum = md5.digest();
        p(md5.getDigestLength(), Base64.getEncoder().encodeToString(sum), new String(Base64.getUrlEncoder().withoutPadding().encode(md5.digest(sum))),
            new BigInteger(1, MessageDigest.getInstance("SHA-256").digest(two)).toString(16));
        for (String s : new String[] {"", "QQ", "QQ=", "QQ==", "QR==", "Q", "QUI=", "QU\nI=", "-_-_", "QQ==QQ==", "="}) {
            t(() -> Arrays.toString(Base64.getDecoder().decode(s)));
            t(() -> Arrays.toString(Base64.getUrlDecoder().decode(s.getBytes())));
        }
        UUID id = UUID.nameUUIDFromBytes(two);
        p(id.toString(), id.hashCode(), id.compareTo(new UUID(1, 2)), id.equals(UUID.fromString(id.toString().toUpperCase())), id.getMostSignificantBits(),
            id.getLeastSignificantBits(), UUID.randomUUID().toString().charAt(14));
        t(() -> UUID.fromString("x"));
    }

    static void others() throws InterruptedException {
        Random r = new Random(42);
        byte[] drawn = new byte[5];
        r.nextBytes(drawn);
        p(drawn[4], r.nextInt(), r.nextInt(10), r.nextLong(), r.nextBoolean(), r.nextFloat(), r.nextDouble(), r.nextGaussian(), new Random().nextInt(1), Math.random() < 1);
        r.setSeed(1);
        t(() -> r.nextInt(0));

        AtomicInteger i = new AtomicInteger(5);
        AtomicLong l = new AtomicLong();
        AtomicBoolean b = new AtomicBoolean(true);
        l.set(3);
        p(i.incrementAndGet(), i.decrementAndGet(), i.getAndIncrement(), i.getAndDecrement(), i.addAndGet(4), i.getAndAdd(2), i.getAndSet(1), i.compareAndSet(1, 8), i.get(),
            i.toString(), i.intValue(), "" + l, l.getAndAdd(2), l.doubleValue(), b.getAndSet(false), b.get());

        long before = System.nanoTime();
        Thread.sleep(1);
        TimeUnit.MILLISECONDS.sleep(1);
        Thread.yield();
        System.gc();
        p(System.nanoTime() > before, System.currentTimeMillis() > 0, System.lineSeparator(), System.getProperty("line.separator"), System.getProperty("file.separator"),
            System.getProperty("no.such"), System.getProperty("no.such", "x"), System.getenv("NO_SUCH_VARIABLE"), Runtime.getRuntime().availableProcessors() > 0);
    }
}
