// Binary trees and designs in formats, and as a page describes them.
#include <gmock/gmock.h>

#include "check/input/binary_tree.hpp"
#include "check/spec/generate/cases.hpp"
#include "check/spec/generate/limits.hpp"
#include "check/spec/model/input.hpp"
#include "check/spec/notation/parser.hpp"
#include "support/pages.hpp"
#include "support/program.hpp"
#include "support/property.hpp"

namespace myosu::check::nodes_test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

// The naive twin of BinaryTree::arranged, for depths that differ.
std::string nested(std::span<const BinaryTree::Node> from_left) {
  if (from_left.empty()) return ".";
  const std::size_t root =
      std::ranges::min_element(from_left, {}, &BinaryTree::Node::depth) - from_left.begin();
  return "(" + nested(from_left.first(root)) + from_left[root].value +
         nested(from_left.subspan(root + 1)) + ")";
}

std::string nested(const BinaryTree& tree, int at) {
  if (at == BinaryTree::no_child || tree.nodes.empty()) return ".";
  const BinaryTree::Node& node = tree.nodes[at];
  return "(" + nested(tree, node.children[0]) + node.value + nested(tree, node.children[1]) + ")";
}

TEST(BinaryTrees, AreArrangedAsRecursionWouldAndSurviveTheirList) {
  for (int seed = 0; seed < 300; ++seed) {
    Random random(seed);
    std::vector<BinaryTree::Node> nodes(random.below(12));
    for (int i = 0; i < std::ssize(nodes); ++i) nodes[i] = {std::to_string(i), i};
    random.shuffle(nodes);
    const BinaryTree read = BinaryTree::of(BinaryTree::arranged(nodes).as_list()).value();
    EXPECT_EQ(nested(read, 0), nested(nodes));
    std::vector<BinaryTree::Node> again;
    for (const int at : read.in_order()) again.push_back(read.nodes[at]);
    EXPECT_EQ(nested(BinaryTree::arranged(again), 0), nested(nodes));
  }
  EXPECT_FALSE(BinaryTree::of(parse_value("[1, null, null, 2]").value()));
}

TEST(BinaryTrees, AreDrawnFromTheRootDown) {
  EXPECT_EQ(BinaryTree::of(parse_value("[3, 9, 20, null, null, 15, 7]").value())->drawing(),
            "  3___\n /    \\\n9      20\n      /  \\\n    15    7\n");
}

TEST(TreeFormats, GiveSearchTreesOfEveryDepthAndNodesThatAreInThem) {
  const format::Format format =
      format::parse_format("f", read_text(in_source("tests/stored/v1/tree.txt")));
  const Signature signature{
      .methods = {{.parameters = {{Shape::Kind::tree}, {Shape::Kind::tree_node}}}}};
  std::set<std::int64_t> depths;
  Random random(1);
  for (const format::Style& style : format::limit_styles(format)) {
    const auto made = format::build_case(format, style, random, 6);
    if (!made) continue;
    const BinaryTree tree = BinaryTree::of(signature.arguments_in(*made).items[0]).value();
    std::vector<int> values;
    for (const int at : tree.in_order()) values.push_back(std::stoi(tree.nodes[at].value));
    EXPECT_TRUE(std::ranges::adjacent_find(values, std::greater_equal()) == values.end());
    if (values.size() == 127) depths.insert(tree.nodes.back().depth);
  }
  EXPECT_EQ(*depths.begin(), 6);
  EXPECT_EQ(*depths.rbegin(), 126);
  EXPECT_FALSE(objection_to(format, "[2, 1, 3], 3"));
  EXPECT_TRUE(objection_to(format, "[2, 3, 1], 3"));
  const format::Format complete =
      format::parse_format("f", "solution(r[n] complete tree)\nwhere\n0 ≤ n, r ≤ 9");
  EXPECT_FALSE(objection_to(complete, "[1, 2, 3, 4]"));
  EXPECT_TRUE(objection_to(complete, "[1, 2, 3, null, 4]"));
}

TEST(DesignFormats, GiveCallsThatReadBack) {
  const format::Format format =
      format::parse_format("f", read_text(in_source("tests/stored/v1/design.txt")));
  const Signature signature = signature_of(format).value();
  std::set<std::string> called;
  for (int seed = 0; seed < 50; ++seed) {
    Random random(seed);
    const std::string made =
        format::build_case(format, format::random_style(random, 0.5), random, 6).value();
    EXPECT_FALSE(objection_to(format, made)) << made;
    const Value arguments = signature.arguments_in(made);
    for (const MethodCall& call : calls_in(arguments)) called.emplace(call.name);
  }
  EXPECT_THAT(called, testing::ElementsAre("Shelf", "clear", "find", "put"));
  EXPECT_FALSE(objection_to(format, R"(["Shelf", "put", "find"], [[2], [1, "ab"], [[0, 1]]])"));
  EXPECT_TRUE(objection_to(format, R"(["Shelf", "put"], [[2], [2, "ab"]])"));
  EXPECT_THAT(error_of([&] { return signature.arguments_in(R"(["Shelf", "take"], [[2], []])"); }),
              HasSubstr("take is not a method of Shelf"));
  EXPECT_THAT(error_of([] { format::parse_format("f", "new Shelf(n)\nwhere\n1 ≤ n ≤ 2"); }),
              HasSubstr("Q times"));
}

std::string reading_of(const std::string& story, const std::string& input,
                       const std::string& limits) {
  return summary_of(readings_from(
      page_from(story + "\nExample 1:\nInput: " + input + "\nOutput: 1\nConstraints:\n" + limits)));
}

TEST(NodePhrases, AreSaidOfTheListsThatStandForThem) {
  EXPECT_EQ(
      reading_of("You are given two sorted linked lists.", "list1 = [1,2], list2 = [0,5,7]",
                 "The number of nodes in the first list is in the range [0, 50].\nThe number of "
                 "nodes in the second list is n.\n1 <= n <= 9\n-5 <= Node.val <= 104"),
      "solution(list1[list1Length], list2[n]); where; 0 ≤ list1Length ≤ 50; -5 ≤ list1 ≤ 10000; "
      "1 ≤ n ≤ 9; -5 ≤ list2 ≤ 10000; list1: sorted; list2: sorted");
  EXPECT_THAT(
      reading_of("Given the root of a binary tree, determine if it is a binary search tree.",
                 "root = [2,1,3]", "All Node.val are unique.\n1 <= Node.val <= 9"),
      AllOf(HasSubstr("] tree)"), HasSubstr("root: distinct")));
  EXPECT_THAT(reading_of("An array.", "nums = [4,1,2,9,9,3]",
                         "nums.length == 3 * n\n1 <= n <= 100\n1 <= nums[i] <= 9"),
              AllOf(HasSubstr("3 ≤ numsLength ≤ 300"), HasSubstr("numsLength % 3 = 0")));
}

TEST(ProgrammersPages, HaveTablesOfBothKindsAndStringsWithParts) {
  const statement::Page upright =
      page_from("입출력 예제\n매개변수\t값\nn\t2\narr\t[9, 20]\n출력\t[\"#\"]\n");
  EXPECT_EQ(upright.samples.at(0).input, "2, [9, 20]\n");
  EXPECT_THAT(
      summary_of(readings_from(page_from("제한사항\n1 ≤ logs의 길이 ≤ 50\n1 ≤ keys의 길이 ≤ "
                                         "9\nkeys의 원소는 up 또는 down입니다.\n입출력 예\n"
                                         "기록(logs)\t키(keys)\tresult\n[\"05:34 17\", \"23:01 "
                                         "250\"]\t[\"up\", \"down\", \"up\", \"down\"]\t1\n"))),
      AllOf(HasSubstr("[logsLength]<a\":\"b c>"), HasSubstr("keys: \"down\" \"up\"")));
}

}  // namespace
}  // namespace myosu::check::nodes_test
