// 깊이 우선 탐색과 메모
#include <bits/stdc++.h>
using namespace std;

int n, m, memo[50][50];
bool on_path[50][50];
char grid[50][51];
const int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};

int go(int r, int c) {
  if (r < 0 || c < 0 || r >= n || c >= m) return 0;
  if (grid[r][c] == 'H') return 0;
  if (on_path[r][c]) {
    puts("-1");
    exit(0);
  }
  if (memo[r][c]) return memo[r][c];
  on_path[r][c] = true;
  int best = 0, jump = grid[r][c] - '0';
  for (int d = 0; d < 4; d++) best = max(best, go(r + dr[d] * jump, c + dc[d] * jump));
  on_path[r][c] = false;
  return memo[r][c] = best + 1;
}

int main() {
  cin >> n >> m;
  for (int r = 0; r < n; r++) cin >> grid[r];
  cout << go(0, 0) << "\n";
}
