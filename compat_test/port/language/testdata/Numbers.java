/** Constants, promotion, wrapping, shifts, casts and boxes. */
public class Numbers {
  static final int KB = 1024;
  static final long GB = KB * KB * KB;
  static final long WRAPS = KB * KB * KB * KB;
  static final float TENTH = 0.1f;
  static final double NEGATIVE_ZERO = -0.0;
  static final char LETTER = 'a' + 1;
  static final String NAME = "n" + KB + LETTER;

  static void constants(int zero, double one) {
    System.out.println(GB + " " + WRAPS + " " + NAME + " " + (Integer.MAX_VALUE + 1) + " " + 0xFFFFFFFF + " " + 0x7fL);
    System.out.println(one * TENTH + " " + (0.1 + 0.2) * one + " " + one / NEGATIVE_ZERO + " " + 0.0 / 0 + " " + -(one - 1));
    System.out.println(one * (7 / 2) + " " + (1 << 33) + " " + (1L << 33) + " " + (-1 >>> 28) + " " + 16777217 * (float) one);
    System.out.println((byte) 200 + " " + (int) (char) -1 + " " + (int) 1e20 + " " + (long) Float.NaN + " " + Math.PI * 2 * one);
    System.out.println(one / 0 + " " + (Integer.valueOf(Integer.MAX_VALUE) + 1) + " " + (Math.max(1, 2) << 31));
    final int local = 7;
    System.out.println(local * 1_000_000_000 + zero + " " + local / 2.0);
    try {
      System.out.println(zero / 0);
    } catch (ArithmeticException e) {
      System.out.println(e.getMessage());
    }
    try {
      System.out.println(1 % 0);
    } catch (ArithmeticException e) {
      System.out.println(e.getMessage());
    }
  }

  static void operators(int i, long l, byte b, short s, char c, float f, double d) {
    System.out.println(i * i + " " + l * i + " " + b * b + " " + (s + c) + " " + -i + " " + ~b + " " + i / -1 + " " + i % 7);
    System.out.println((i << b) + " " + (l >> s) + " " + (i >>> l) + " " + (l >>> 1) + " " + (b >>> 1) + " " + (1 << i) + " " + (-1 >>> i));
    System.out.println(f % 3 + " " + d % -2.5 + " " + (f * f + f) + " " + (d * d - f) + " " + l / f + " " + (c == 'x') + " " + (b < 200));
    System.out.println((int) d + " " + (long) f + " " + (byte) d + " " + (int) (char) f + " " + (short) l + " " + (float) l + " " + (int) (char) b);
    b += 200;
    s >>>= 2;
    c *= 1.5;
    i /= 0.3;
    l %= 1e3;
    f *= d;
    d -= i;
    System.out.println(b + " " + s + " " + (int) c + " " + i + " " + l + " " + f + " " + d + " " + (i > 0 ^ l > 0) + " " + (i > 0 & d > 0));
  }

  static void boxes(Integer missing) {
    Integer count = 127;
    count++;
    count += 2;
    Long wide = (long) count;
    Character letter = 'a';
    letter++;
    Byte small = 127;
    small++;
    Object any = count > 0 ? count : 2.5;
    System.out.println(count + " " + wide + " " + letter + " " + small + " " + any + " " + missing + " " + (count == 130));
    try {
      System.out.println(count > 0 ? missing : 0);
    } catch (NullPointerException e) {
      System.out.println("unboxed null");
    }
    Integer kept = count > 0 ? missing : count;
    System.out.println(kept == null);
    System.out.println((int) (Object) count + (double) any);
  }

  static void bytes() {
    byte[] data = {1, -2, (byte) 0xF0, 127};
    data[3]++;
    data[0] -= 3;
    data[1] >>>= 1;
    int sum = 0;
    for (int i = 0; i < data.length; i++) {
      sum = sum << 8 | data[i] & 0xFF;
      data[i] = (byte) (data[i] * i);
    }
    for (int i = data.length - 1; i >= 0; i--) {
      System.out.println(data[i] + " " + i * 1_000_000_000 + " " + (i + 1) / 2 + " " + sum % data.length);
    }
    System.out.println((data[0] = -7) + data[1]++ + " " + data[1]);
  }

  static void run() {
    constants(0, 1);
    operators(Integer.MIN_VALUE, Long.MAX_VALUE, (byte) -128, (short) -3, 'x', 1e20f, -1e300);
    operators(123456789, -77, (byte) 35, (short) 65, '\uffff', -7.25f, 0.1);
    boxes(null);
    bytes();
  }
}
