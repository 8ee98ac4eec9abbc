/** Follows a source whose lines are timed. src/check/edits/profile.hpp describes what it prints. */
final class MyosuProfile {
  private static final int MOST_REPORTS = 5;
  private static final long BETWEEN_GAUGES = 200_000;
  private static final long[] counts = new long[1 << 17];
  private static final long[] costs = new long[counts.length];
  private static final boolean byMemory;
  private static final long step;
  private static long total, reports, lastTime, lastGauge, mostKib;
  private static int current;

  static {
    try (java.io.BufferedReader file =
             new java.io.BufferedReader(new java.io.FileReader("myosu_variant"))) {
      String[] words = file.readLine().split(" ");
      byMemory = words[0].equals("1");
      step = Long.parseLong(words[1]) * (byMemory ? 1 : 1000);
    } catch (java.io.IOException error) {
      throw new Error(error);
    }
    mostKib = kibibytes();
    lastTime = System.nanoTime();
    for (int i = 0; i < 1000; i++)
      at(0);
  }

  private static long kibibytes() {
    return (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) / 1024;
  }

  private static void report() {
    StringBuilder text = new StringBuilder("\n@myosu-costs");
    for (int line = 0; line < counts.length; line++) {
      if (counts[line] > 0)
        text.append(' ').append(line).append(' ').append(counts[line]).append(' ').append(costs[line]);
    }
    System.err.println(text.append(" ."));
    reports = total / step;
    if (reports >= MOST_REPORTS)
      Runtime.getRuntime().halt(1);
  }

  static boolean at(int line) {
    long now = System.nanoTime();
    long cost = byMemory ? 0 : now - lastTime;
    lastTime = now;
    if (byMemory && now - lastGauge > BETWEEN_GAUGES) {
      cost = Math.max(kibibytes() - mostKib, 0);
      mostKib += cost;
      lastGauge = now;
    }
    costs[current] += cost;
    total += cost;
    boolean isDue = total >= (reports + 1) * step;
    if (isDue)
      report();
    current = line;
    boolean isNew = ++counts[line] <= 2 && line > 0;
    if (isNew)
      System.err.println("@myosu ".concat(Integer.toString(line)));
    if (isDue || isNew)
      lastTime = System.nanoTime();
    return true;
  }
}
