import java.io.*;
import java.util.*;

public class Main {
  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    StringTokenizer words = new StringTokenizer(in.readLine());
    int n = Integer.parseInt(words.nextToken()), k = Integer.parseInt(words.nextToken());
    int[] a = new int[n];
    words = new StringTokenizer(in.readLine());
    for (int i = 0; i < n; i++) a[i] = Integer.parseInt(words.nextToken());
    Arrays.sort(a);
    int answer = 0, low = 0, high = n - 1;
    while (low < high) {
      if (a[low] + a[high] < k) answer += high - low++; // fix: < to <=
      else high--;
    }
    System.out.println(answer);
  }
}
