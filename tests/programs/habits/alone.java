/** It starts no thread, so all its runs share one. The input picks a habit. */
public class Main {
  static int runs;

  public static void main(String[] args) {
    String habit = new java.util.Scanner(System.in).next();
    System.out.println(++runs);
    if (habit.equals("exit")) System.exit(3);
    if (habit.equals("crash")) throw new IllegalStateException();
    if (habit.equals("close")) System.out.close();
  }
}
