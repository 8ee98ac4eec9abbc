/** Follows a source that has a probe in it. Each operation gives what the plain one does. */
final class MyosuMarks {
  private static final int[] counts = new int[1000];
  private static final java.util.BitSet marked = new java.util.BitSet();

  private static void markIf(boolean holds, int number) {
    if (!holds || marked.get(number))
      return;
    marked.set(number);
    System.err.println("@myosu " + number);
  }

  static boolean branch(int branch, int taken) {
    int way = 2 * branch + taken;
    markIf(counts[way] < 4 && ++counts[way] != 3, 5 * way + counts[way]);
    return taken == 1;
  }

  static int narrow(long value, int line) {
    markIf(value != (int) value, line);
    return (int) value;
  }

  static int apply(int a, char operator, int b, int line) {
    return narrow(apply((long) a, operator, (long) b, line), line);
  }

  static long apply(long a, char operator, long b, int line) {
    try {
      if (operator == '+')
        return java.lang.Math.addExact(a, b);
      return operator == '-' ? java.lang.Math.subtractExact(a, b)
                             : java.lang.Math.multiplyExact(a, b);
    } catch (ArithmeticException overflow) {
      markIf(true, line);
      return operator == '+' ? a + b : operator == '-' ? a - b : a * b;
    }
  }

  static int shift(int value, long places, int line) {
    markIf(value != 0 && (places > 31 || (value << places) >> places != value), line);
    return value << places;
  }

  static long shift(long value, long places, int line) {
    markIf(value != 0 && (places > 63 || (value << places) >> places != value), line);
    return value << places;
  }

  /** For {@code a += b} and the like: returns b. */
  static long operand(int a, char operator, long b, int line) {
    narrow(apply((long) a, operator, b, line), line);
    return b;
  }

  static long operand(long a, char operator, long b, int line) {
    apply(a, operator, b, line);
    return b;
  }
}
