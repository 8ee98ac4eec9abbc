import java.util.*;

class Solution {
  List<int[]> rows = new ArrayList<>();

  int play(int[] me, int[] foe) {
    if (rows.get(me[0])[me[1]] == 0) return 0;
    rows.get(me[0])[me[1]] = 0;
    int win = 99, loss = 0;
    for (int[] d : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
      int y = me[0] + d[0], x = me[1] + d[1];
      if (y < 0 || x < 0 || y >= rows.size() || x >= rows.get(y).length || rows.get(y)[x] == 0) continue;
      int game = 1 + play(foe, new int[] {y, x});
      if (game % 2 == 1) win = Math.min(win, game);
      loss = Math.max(loss, game);
    }
    rows.get(me[0])[me[1]] = 1;
    return win < 99 ? win : loss;
  }

  public int solution(int[][] board, int[] aloc, int[] bloc) {
    rows.addAll(Arrays.asList(board));
    return play(aloc, bloc);
  }
}
