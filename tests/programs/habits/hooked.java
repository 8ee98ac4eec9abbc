/** Changes the JVM itself, so it never runs warm. */
public class Main {
  public static void main(String[] args) {
    System.out.println(System.setProperty("left", "1"));
    Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("last")));
  }
}
