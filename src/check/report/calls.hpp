// The parts of a report that only a problem of calls has.
#pragma once

#include "check/input/binary_tree.hpp"
#include "check/report/report.hpp"

namespace myosu::check {

struct Drawing {
  Sentence title;
  std::string text;
  BinaryTree tree;
};

/// Of the trees among a fault's arguments, or among its two answers, that are small enough to see.
std::vector<Drawing> trees_in_input(const Finding& fault, const Signature& signature, int width);
std::vector<Drawing> trees_in_answers(const Finding& fault, const Signature& signature, int width);
/// For a wrong answer of a design. Empty if no one call is to blame.
Sentence first_wrong_call(const Finding& fault, Comparison comparison);

}  // namespace myosu::check
