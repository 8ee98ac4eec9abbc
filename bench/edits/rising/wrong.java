import java.util.*;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), answer = 1, run = 1;
    int[] a = new int[n];
    for (int i = 0; i < n; i++) a[i] = in.nextInt();
    for (int i = 1; i < n; i++) {
      run = a[i] >= a[i - 1] ? run + 1 : 1; // fix: >= to >
      answer = Math.max(answer, run);
    }
    System.out.println(answer);
  }
}
