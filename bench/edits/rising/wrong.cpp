#include <bits/stdc++.h>
using namespace std;

int main() {
  int n, answer = 1, run = 1;
  cin >> n;
  vector<int> a(n);
  for (int& x : a) cin >> x;
  for (int i = 1; i < n; i++) {
    run = a[i] >= a[i - 1] ? run + 1 : 1;  // fix: >= to >
    answer = max(answer, run);
  }
  cout << answer << "\n";
}
