import java.util.*;

public class Main {
  static int n, m;
  static char[][] grid;

  static void sink(int r, int c) {
    if (r < 0 || r >= n || c <= 0 || c >= m || grid[r][c] != '#') return; // fix: <= to <
    grid[r][c] = '.';
    sink(r, c + 1);
    sink(r + 1, c);
    sink(r, c - 1);
    sink(r - 1, c);
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    m = in.nextInt();
    grid = new char[n][];
    for (int r = 0; r < n; r++) grid[r] = in.next().toCharArray();
    int answer = 0;
    for (int r = 0; r < n; r++) {
      for (int c = 0; c < m; c++) {
        if (grid[r][c] == '#') {
          answer++;
          sink(r, c);
        }
      }
    }
    System.out.println(answer);
  }
}
