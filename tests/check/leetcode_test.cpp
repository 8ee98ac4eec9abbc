// LeetCode's forms, from end to end in each language.
#include "support/workplace.hpp"

namespace leetcode_test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

struct Programs {
  std::string name, extension;
  /// Mirrors a tree below the node p, and gives the values of two lists to its leftmost nodes.
  std::string nodes;
  /// Keeps totals. `rows` gives the counted values as rows of growing length.
  std::string design;
  /// Moves the even values to the front, and returns how many there are.
  std::string prefix;
};

std::vector<Programs> all_programs() {
  return {
      {"Python", ".py",
       "class Solution:\n  def graft(self, root, p, lists):\n    p.left, p.right = p.right, "
       "p.left\n"
       "    root.val += sum(head.next.val for head in lists if head)\n    return root\n",
       "class Tally:\n  def __init__(self, start: List[int]):\n    self.all = start\n"
       "  def add(self, x: int) -> None:\n    self.all.append(x)\n"
       "  def mean(self) -> float:\n    return mean(self.all)\n"
       "  def rows(self):\n    return [self.all[:1], self.all[1:]]\n",
       "class Solution:\n  def evens(self, nums):\n    kept = [x for x in nums if x % 2 == 0]\n"
       "    nums[:len(kept)] = kept\n    return len(kept)\n"},
      {"JavaScript", ".js",
       "/**\n * @param {TreeNode} a\n * @param {TreeNode} b\n * @param {ListNode[]} c\n"
       " * @return {TreeNode}\n */\nvar graft = function(a, b, c) {\n"
       "  [b.left, b.right] = [b.right, b.left];\n"
       "  for (const head of c) a.val += head ? head.next.val : 0;\n  return a;\n};\n",
       "var Tally = function(start) { this.all = start; };\n"
       "Tally.prototype.add = function(x) { this.all.push(x); };\n"
       "Tally.prototype.mean = function() { return this.all.reduce((a, b) => a + b) / "
       "this.all.length; };\n"
       "Tally.prototype.rows = function() { return [this.all.slice(0, 1), this.all.slice(1)]; };\n",
       "var evens = function(nums) { let k = 0; for (const x of [...nums]) if (x % 2 == 0) "
       "nums[k++] = x; return k; };\n"},
      {"Java", ".java",
       "class Solution { public TreeNode graft(TreeNode root, TreeNode p, ListNode[] lists) {\n"
       "  Pair<TreeNode, TreeNode> both = new Pair<>(p.left, p.right);\n"
       "  p.left = both.getValue(); p.right = both.getKey();\n"
       "  for (ListNode head : lists) root.val += head == null ? 0 : head.next.val;\n"
       "  return root; } }\n",
       "class Tally { List<Integer> all = new ArrayList<>();\n"
       "  public Tally(int[] start) { for (int x : start) add(x); }\n"
       "  public void add(int x) { all.add(x); }\n"
       "  public double mean() { return all.stream().mapToInt(x -> x).average().getAsDouble(); }\n"
       "  public List<List<Integer>> rows() { return List.of(all.subList(0, 1), all.subList(1, "
       "all.size())); } }\n",
       "class Solution { public int evens(int[] nums) { int k = 0; for (int x : nums.clone()) if "
       "(x % 2 == 0) nums[k++] = x; return k; } }\n"},
      {"Cpp", ".cpp",
       "class Solution { public: TreeNode* graft(TreeNode* root, TreeNode* p, vector<ListNode*>& "
       "lists, int unused = 0) {\n  swap(p->left, p->right);\n"
       "  auto last = [&](this auto&& self, ListNode* at) -> int { return at->next ? "
       "self(at->next) : at->val; };\n"
       "  for (auto head : lists) root->val += head ? last(head) : 0;\n  return root; } };\n",
       "class Tally { vector<int> all; double mean(int n) { return accumulate(all.begin(), "
       "all.end(), 0.0) / n; }\n public:\n  Tally(vector<int>& start) : all(start) {}\n"
       "  void add(int x) { all.push_back(x); }\n  double mean() { return mean(all.size()); }\n"
       "  vector<vector<int>> rows() const { return {{all[0]}, {all.begin() + 1, all.end()}}; } "
       "};\n",
       "class Solution { public: int evens(vector<int>& nums) { return remove_if(nums.begin(), "
       "nums.end(), [](int x) { return x % 2; }) - nums.begin(); } };\n"},
      {"C", ".c",
       "struct TreeNode* graft(struct TreeNode* root, struct TreeNode* p, struct ListNode** lists, "
       "int listsSize) {\n  struct TreeNode* left = p->left; p->left = p->right; p->right = left;\n"
       "  while (listsSize--) root->val += lists[listsSize] ? lists[listsSize]->next->val : 0;\n"
       "  return root; }\n",
       "typedef struct { int all[99], n; } Tally;\n"
       "void tallyAdd(Tally* obj, int x) { obj->all[obj->n++] = x; }\n"
       "Tally* tallyCreate(int* start, int startSize) { Tally* obj = calloc(1, sizeof *obj); for "
       "(int i = 0; i < startSize; i++) tallyAdd(obj, start[i]); return obj; }\n"
       "double tallyMean(Tally* obj) { double sum = 0; for (int i = 0; i < obj->n; i++) sum += "
       "obj->all[i]; return sum / obj->n; }\n"
       "int** tallyRows(Tally* obj, int* retSize, int** retColSize) { static int *rows[2], "
       "sizes[2] = {1}; rows[0] = obj->all; rows[1] = obj->all + 1; sizes[1] = obj->n - 1; "
       "*retSize = 2; *retColSize = sizes; return rows; }\n",
       "int evens(int* nums, int numsSize) { int k = 0; for (int i = 0; i < numsSize; i++) if "
       "(nums[i] % 2 == 0) nums[k++] = nums[i]; return k; }\n"}};
}

class LeetCodeIn : public Workplace, public testing::WithParamInterface<Programs> {
 protected:
  [[nodiscard]] std::string verdict_on(const std::string& source) const {
    return verdict_of("a" + GetParam().extension, source);
  }
};

TEST_P(LeetCodeIn, TreesListsAndOneNodeArePassedAndATreeIsReturned) {
  samples(
      {{"Input: root = [1,2,3,null,4], p = 2, lists = [[5,10],[],[0,20]]", "Output: [31,2,3,4]"},
       {"root = [7], p = 7, lists = []", "[7]"}});
  EXPECT_EQ(verdict_on(GetParam().nodes), "PASS");
}

TEST_P(LeetCodeIn, ADesignIsASequenceOfCallsWhoseDecimalsHaveFivePlaces) {
  samples({{R"(["Tally","mean","add","mean","rows"])"
            "\n[[[1,2]],[],[4],[],[]]",
            "[null, 1.50000, null, 2.33333, [[1],[2,4]]]"}});
  EXPECT_EQ(verdict_on(GetParam().design), "PASS");
}

TEST_P(LeetCodeIn, ALengthComesWithItsPrefix) {
  samples({{"nums = [1,4,3,2]", "2, nums = [4,2,_,_]"}, {"nums = [6,1,8]", "2, nums = [6,1,_]"}});
  folder.write("a" + GetParam().extension, GetParam().prefix);
  const myosu::Json found = report({"--samples", "s", "a" + GetParam().extension});
  EXPECT_EQ(found.at("judge").text(), "leetcode");
  EXPECT_EQ(found.at("expected").text(), "[2, [6, 1]]\n");
  EXPECT_EQ(found.at("actual").text(), "[2, [6, 8]]");
}

INSTANTIATE_TEST_SUITE_P(Languages, LeetCodeIn, testing::ValuesIn(all_programs()),
                         [](const auto& test) { return test.param.name; });

class LeetCode : public Workplace {
 protected:
  static std::string method(const std::string& heading, const std::string& body) {
    return "class Solution:\n  def " + heading + ":\n    " + body + "\n";
  }
};

TEST_F(LeetCode, ATreeIsGeneratedFromThePageShrunkAndDrawn) {
  write(
      {{"page.txt",
        "Given the root of a binary search tree, return the number of its leaves.\n\nExample 1:\n"
        "Input: root = [4,2,6,1,3]\nOutput: 3\nExample 2:\nInput: root = [5]\nOutput: 1\n\n"
        "Constraints:\nThe number of nodes in the tree is in the range [1, 500].\n"
        "0 <= Node.val <= 104\n"},
       {"ref.py", method("leaves(self, root: Optional[TreeNode]) -> int",
                         "return max(self.leaves(root.left) + self.leaves(root.right), 1) if root "
                         "else 0")},
       {"mine.js",
        "var leaves = (root) => root.left && root.right ? leaves(root.left) + leaves(root.right) "
        ": 1;"}});
  const Exit found =
      check({"--statement", "page.txt", "--ref", "ref.py", "mine.js", "--cases", "400"});
  EXPECT_THAT(found.out, AllOf(StartsWith("DIFFERS"), HasSubstr("root[rootLength] tree"),
                               HasSubstr("root: sorted"), HasSubstr("root as a tree:"),
                               HasSubstr("Judge: LeetCode")));
  EXPECT_THAT(found.out, testing::AnyOf(HasSubstr("\n[0, null, 2, 1, 3]\n"),
                                        HasSubstr("\n[3, 1, null, 0, 2]\n")));
}

TEST_F(LeetCode, ADesignIsGeneratedFromThePageAndTheWrongCallIsNamed) {
  const auto design = [](const std::string& put) {
    return "class Top:\n  def __init__(self):\n    self.best = 0\n  def put(self, x):\n    " + put +
           "\n  def get(self):\n    return self.best\n";
  };
  write(
      {{"page.txt",
        "Implement the Top class:\nTop() starts at 0.\nvoid put(int value) adds a value.\nint "
        "get() returns the largest.\n\nExample 1:\nInput\n[\"Top\", \"put\", \"put\", \"get\"]\n"
        "[[], [1], [5], []]\nOutput\n[null, null, null, 5]\n\nExplanation\nTop top = new Top();\n\n"
        "Constraints:\n1 <= value <= 100\nAt most 1000 calls will be made to put and get.\n"},
       {"ref.py", design("self.best = max(self.best, x)")},
       {"mine.py", design("self.best = x")}});
  EXPECT_THAT(
      check({"--statement", "page.txt", "--ref", "ref.py", "mine.py", "--cases", "400"}).out,
      AllOf(HasSubstr(R"(["Top", "put", "put", "get"], [[], [2], [1], []])"),
            HasSubstr("call 4, get(): expected 2, got 1"), HasSubstr("1 ≤ callCount ≤ 1000")));
}

TEST_F(LeetCode, AMethodThatNoSampleCallsIsTestedOrNamed) {
  const auto design = [](const std::string& empty) {
    return "class Bag:\n  def __init__(self):\n    self.all = []\n  def put(self, x):\n    "
           "self.all.append(x)\n    return self.empty()\n  def has(self, x):\n    return x in "
           "self.all\n  def empty(self):\n    return " +
           empty + "\n";
  };
  write({{"page.txt",
          "Implement the Bag class:\nboolean put(int value) adds a value.\nboolean has(int value) "
          "finds it.\nboolean empty() tells whether there is none.\n\nExample 1:\nInput\n[\"Bag\", "
          "\"put\", \"put\"]\n[[], [1], [5]]\nOutput\n[null, false, false]\n\nConstraints:\n1 <= "
          "value <= 100\nAt most 100 calls will be made.\n"},
         {"ref.py", design("not self.all")},
         {"mine.py", design("False")}});
  EXPECT_THAT(
      check({"--statement", "page.txt", "--ref", "ref.py", "mine.py", "--cases", "100"}).out,
      AllOf(HasSubstr("call 2, empty(): expected true, got false"),
            HasSubstr("has() was not tested")));
}

TEST_F(LeetCode, OnlyAMethodWithNoResultIsJudgedByItsArgument) {
  samples({{"nums = [1,2]", "[2,1]"}});
  const std::string in_place = "nums.reverse()";
  EXPECT_EQ(verdict_of("a.py", method("flip(self, nums: List[int]) -> None", in_place)), "PASS");
  EXPECT_EQ(verdict_of("a.py", method("flip(self, nums)", in_place)), "PASS");
  EXPECT_EQ(verdict_of("a.py", method("flip(self, nums) -> None", "return nums[::-1]")), "WA");
  folder.write("a.py", method("flip(self, nums) -> List[int]", in_place));
  EXPECT_EQ(report({"--samples", "s", "a.py"}).at("actual").text(), "None");
  samples({{R"(grid = [["a","b"],["c","d"]])", R"([["b","a"],["d","c"]])"}});
  EXPECT_EQ(verdict_of("a.c",
                       "void flip(char** grid, int gridSize, int* gridColSize) { for (int r = 0; r "
                       "< gridSize; r++) { char* row = grid[r], first = *row; *row = "
                       "row[gridColSize[r] - 1]; row[1] = first; } }"),
            "PASS");
}

TEST_F(LeetCode, AnIntegerIsExactAndIsNoFloat) {
  samples({{"n = 2000000", "1000000"}});
  EXPECT_EQ(verdict_of("a.py", method("half(self, n: int) -> int", "return n // 2 + 1")), "WA");
  EXPECT_THAT(verdict_of("a.py", method("half(self, n: int) -> int", "return n / 2")),
              AllOf(StartsWith("RE"), HasSubstr("1000000.0, which is no int")));
}

TEST_F(LeetCode, PythonHasItsImportsAndADeepStack) {
  samples({{"n = 20000", "20000"}});
  EXPECT_EQ(verdict_of("a.py", method("depth(self, n: int) -> int",
                                      "go = lambda k: k and 1 + go(k - 1)\n    return "
                                      "min(maxsize, inf, array.array('i', [go(n)])[0], n + "
                                      "len(deque(ascii_lowercase)))")),
            "PASS");
}

TEST_F(LeetCode, ACycleInTheResultIsAWrongAnswerAndNoNodeIsAnEmptyList) {
  samples({{"head = []", "[]"}, {"head = [1,2,3]", "[1,2,3]"}});
  folder.write("a.py", method("same(self, head)",
                              "if head: head.next.next.next = head.next\n    return head"));
  const myosu::Json found = report({"--samples", "s", "a.py"});
  EXPECT_EQ(found.at("input").text(), "[1, 2, 3]\n");
  EXPECT_EQ(found.at("actual").text(), "\"a cycle of nodes\"");
}

TEST_F(LeetCode, TheEntryIsTheReferencesAndAnOwnNodeClassIsAHelper) {
  samples({{"nums = [2,7,11], k = 5", "2"}});
  write({{"ref.py", method("above(self, nums, k)", "return sum(x > k for x in nums)")}});
  EXPECT_EQ(
      verdict_of(
          "a.py",
          "class TreeNode:\n  def __init__(self, v): self.v = v\n" +
              method("old(self, nums, k)", "return 0") +
              "  def above(self, nums, k):\n    return sum(TreeNode(x).v > k for x in nums)\n",
          {"--ref", "ref.py"}),
      "PASS");
  EXPECT_EQ(verdict_of("a.js",
                       "function old(a, k) { return 0; }\nfunction above(a, k) { return "
                       "a.filter((x) => x > k).length; }",
                       {"--ref", "ref.py"}),
            "PASS");
}

TEST_F(LeetCode, ACompileErrorQuotesTheUsersOwnLine) {
  samples({{"n = 1", "1"}});
  EXPECT_THAT(verdict_of("a.c", "int same(int n) {\n  return missing_name;\n}\n"),
              AllOf(StartsWith("CE"), HasSubstr("a.c:2:"), HasSubstr("return missing_name;")));
}

TEST_F(LeetCode, WhatIsNotSupportedIsNamedAndNobodyIsBlamed) {
  const auto refuses = [](const char* what) {
    return AllOf(HasSubstr("cannot be checked, whatever the program"), HasSubstr(what));
  };
  samples({{"adjList = [[2],[1]]", "[[2],[1]]"}});
  EXPECT_THAT(
      verdict_of("a.py", method("copy(self, node: Optional['Node']) -> 'Node'", "return node")),
      refuses("graphs of nodes"));
  EXPECT_THAT(
      verdict_of("a.java", "class Solution { public int find(MountainArray a) { return 0; } }"),
      refuses("MountainArray"));
  EXPECT_THAT(verdict_of("a.py", "class Codec:\n  def encode(self, a): pass\n"), refuses("Codec"));
  EXPECT_THAT(verdict_of("a.sql", "select 1"), refuses("SQL"));
  samples({{"head = [3,2], pos = 1", "true"}});
  EXPECT_THAT(verdict_of("a.py", method("loops(self, head: ListNode) -> bool", "return True")),
              refuses("in its own way"));
  write({{"page.txt",
          "Table: Person\n+-------------+\n| Column Name |\n+-------------+\nExample 1:\n"}});
  EXPECT_THAT(verdict({"--statement", "page.txt", "a.py"}), refuses("SQL"));
  samples({{"1\n0", "? 5\n? 3\n! 3"}});
  EXPECT_THAT(verdict_of("a.py", "print('! 1')"), refuses("interactive"));
  samples({{"low\nright", "5\n7"}});
  write(
      {{"ref.py", "n = 1\nwhile True:\n  print(n, flush=True)\n  if input() == 'right': break\n"}});
  EXPECT_THAT(
      verdict_of("a.py", "print(1)", {"--ref", "ref.py"}),
      AllOf(HasSubstr("Interactive problems are not supported"), Not(HasSubstr("error is in"))));
}

TEST_F(LeetCode, JavaScriptGetsTheJudgesPackagesWhereTheyAreInstalled) {
  samples({{"nums = [1,5]", "5"}});
  const std::string source =
      "var top = function(nums) { return new MaxPriorityQueue(nums).front(); };";
  write({{"node_modules/@datastructures-js/priority-queue/index.js",
          "exports.MaxPriorityQueue = class { constructor(all) { this.front = () => "
          "Math.max(...all); } };"}});
  EXPECT_EQ(verdict_of("a.js", source), "PASS");
  EXPECT_THAT(verdict_of("a.js", "var top = function(nums) { return new Deque(nums).back(); };"),
              AllOf(HasSubstr("not an error in your program"), HasSubstr("npm install")));
}

TEST_F(LeetCode, RowsOfACSolutionMayDifferInLength) {
  samples({{"3", "[[1], [1, 2], [1, 2, 3]]"}});
  EXPECT_EQ(verdict_of("a.c",
                       "int** solution(int n) { static int row[] = {1, 2, 3}, *rows[] = {row, "
                       "row, row}; return rows; }"),
            "PASS");
}

}  // namespace
}  // namespace leetcode_test
