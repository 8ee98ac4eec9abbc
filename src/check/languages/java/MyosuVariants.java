/** Follows a source that holds variants, or whose lines are traced. */
final class MyosuVariants {
  private static final java.util.BitSet seen = new java.util.BitSet();
  private static final int number;
  private static long steps;

  static {
    try (java.io.BufferedReader file =
             new java.io.BufferedReader(new java.io.FileReader("myosu_variant"))) {
      String[] words = file.readLine().split(" ");
      number = Integer.parseInt(words[0]);
      steps = Long.parseLong(words[1]);
    } catch (java.io.IOException error) {
      throw new Error(error);
    }
  }

  static int chosen() {
    return number;
  }

  static boolean step(int first, int last) {
    if (--steps < 0) {
      System.err.println("@myosu 0");
      System.exit(1);
    }
    return first <= number && number <= last;
  }

  static void ran(int line) {
    if (!seen.get(line))
      System.err.println("@myosu ".concat(Integer.toString(line)));
    seen.set(line);
    step(0, 0);
  }
}
