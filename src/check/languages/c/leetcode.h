// What LeetCode's judge puts before a solution. A source that defines a node itself keeps its own.
#ifdef __cplusplus
#include <bits/stdc++.h>
using namespace std;
#else
#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#endif
#ifdef MYOSU_NEEDS_UT_hash_handle
#include <uthash.h>
#endif

#ifdef MYOSU_NEEDS_ListNode
struct ListNode {
  int val;
  struct ListNode* next;
#ifdef __cplusplus
  ListNode(int value = 0, ListNode* rest = nullptr) : val(value), next(rest) {}
#endif
};
#endif

#ifdef MYOSU_NEEDS_TreeNode
struct TreeNode {
  int val;
  struct TreeNode* left;
  struct TreeNode* right;
#ifdef __cplusplus
  TreeNode(int value = 0, TreeNode* first = nullptr, TreeNode* second = nullptr)
      : val(value), left(first), right(second) {}
#endif
};
#endif
