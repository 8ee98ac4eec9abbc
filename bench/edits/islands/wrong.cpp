#include <bits/stdc++.h>
using namespace std;

int n, m;
string grid[20];

void sink(int r, int c) {
  if (r < 0 || r >= n || c <= 0 || c >= m || grid[r][c] != '#') return;  // fix: <= to <
  grid[r][c] = '.';
  sink(r, c + 1);
  sink(r + 1, c);
  sink(r, c - 1);
  sink(r - 1, c);
}

int main() {
  cin >> n >> m;
  for (int r = 0; r < n; r++) cin >> grid[r];
  int answer = 0;
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < m; c++) {
      if (grid[r][c] == '#') {
        answer++;
        sink(r, c);
      }
    }
  }
  cout << answer << "\n";
}
