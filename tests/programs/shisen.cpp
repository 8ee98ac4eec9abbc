#include <cstdio>
#include <string>
#include <vector>
using namespace std;

vector<string> map;
vector<int> visit[26];

bool is_open(int r, int c, char face) { return map[r][c] == '.' || map[r][c] == face; }

bool leg(int r, int c, int to_r, int to_c, char face) {
  while (r != to_r || c != to_c) {
    r += (to_r > r) - (to_r < r), c += (to_c > c) - (to_c < c);
    if (!is_open(r, c, face)) return false;
  }
  return true;
}

bool bent(vector<int> at, int r, int c, char face) {
  return leg(at[0], at[1], r, c, face) && leg(r, c, at[2], at[3], face);
}

bool clear_all(string& order, int left) {
  for (char face = 'A'; face <= 'Z'; face++) {
    vector<int> at = visit[face - 'A'];
    if (at.empty() || map[at[0]][at[1]] == '.') continue;
    if (!bent(at, at[0], at[3], face) && !bent(at, at[2], at[1], face)) continue;
    map[at[0]][at[1]] = map[at[2]][at[3]] = '.';
    order += face;
    return clear_all(order, left - 2);
  }
  return left == 0;
}

string solution(int m, int n, vector<string> board) {
  for (auto& at : visit) at.clear();
  map = board;
  int tiles = 0;
  for (int i = 0; i < m * n; i++) {
    int face = map[i / n][i % n] - 'A';
    if (face >= 0) visit[face].insert(visit[face].end(), {i / n, i % n}), tiles++;
  }
  string order;
  return clear_all(order, tiles) ? order : "IMPOSSIBLE";
}

int main() { puts(solution(1, 2, {"AA"}).c_str()); }
