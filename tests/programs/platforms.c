#include <stdio.h>

int rows, cols, **cells;

int play(int r, int c, int foe_r, int foe_c) {
  int was = cells[r][c], win = 99, loss = 0;
  if (!was) return 0;
  cells[r][c] = 0;
  for (int d = 0; d < 4; d++) {
    int y = r + (d == 0) - (d == 1), x = c + (d == 2) - (d == 3);
    if (y < 0 || x < 0 || y >= rows || x >= cols || !cells[y][x]) continue;
    int game = 1 + play(foe_r, foe_c, y, x);
    if (game % 2 && game < win) win = game;
    if (game > loss) loss = game;
  }
  cells[r][c] = was;
  return win < 99 ? win : loss;
}

int solution(int** board, size_t board_rows, size_t board_cols, int aloc[], size_t aloc_len,
             int bloc[], size_t bloc_len) {
  rows = board_rows, cols = board_cols, cells = board;
  return play(aloc[0], aloc[1], bloc[0], bloc[1]);
}
