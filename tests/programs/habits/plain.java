import java.io.*;

/** The input picks a habit. */
public class Main {
  static int runs;

  public static void main(String[] args) throws Exception {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    String habit = in.readLine();
    System.out.println(++runs + " " + System.getProperty("ONLINE_JUDGE"));
    PrintWriter out = new PrintWriter(System.out);
    out.println("buffered");
    try {
      if (habit.equals("exit")) System.exit(3);
      if (habit.equals("exit0")) System.exit(0);
      if (habit.equals("crash")) throw new IllegalStateException();
      if (habit.equals("dev")) out.println(new BufferedReader(new FileReader("/dev/stdin")).readLine());
      if (habit.equals("streams")) System.setOut(new PrintStream(new ByteArrayOutputStream()));
    } finally {
      if (!habit.equals("unflushed")) out.flush();
    }
    if (habit.equals("close")) {
      in.close();
      out.close();
    }
    if (habit.equals("thread")) {
      new Thread(null, () -> System.out.println("thread"), "deep", 1 << 26).start();
    }
  }
}
