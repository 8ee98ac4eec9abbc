#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
  int n, k;
  cin >> n >> k;
  vector<int> a(n);
  for (int& x : a) cin >> x;
  sort(a.begin(), a.end());
  int answer = 0, low = 0, high = n - 1;
  while (low < high) {
    if (a[low] + a[high] < k) {  // fix: < to <=
      answer += high - low++;
    } else {
      high--;
    }
  }
  cout << answer << "\n";
}
