// What LeetCode's judge puts before a solution.
#include <bits/stdc++.h>
using namespace std;
