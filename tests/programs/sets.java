package study.week3;

import java.io.*;

public class 집합의표현 {
  static int[] parent;

  static int find(int x) {
    return parent[x] == x ? x : (parent[x] = find(parent[x]));
  }

  public static void main(String[] args) throws IOException {
    StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
    java.util.function.IntSupplier next = () -> {
      try {
        in.nextToken();
      } catch (IOException error) {
        throw new UncheckedIOException(error);
      }
      return (int) in.nval;
    };
    parent = new int[next.getAsInt() + 1];
    java.util.Arrays.setAll(parent, i -> i);
    StringBuilder out = new StringBuilder();
    for (int m = next.getAsInt(); m > 0; m--) {
      int kind = next.getAsInt(), a = find(next.getAsInt()), b = find(next.getAsInt());
      if (kind == 0) parent[a] = b;
      else out.append(a == b ? "YES\n" : "NO\n");
    }
    System.out.print(out);
  }
}
