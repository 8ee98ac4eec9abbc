// A format file after parsing, and an input in its terms. docs/format.md describes the notation.
//
// Everything that can vary is a variable with one integer: a value, the length of a list or a
// string, the rounds of a block, the line that `either` took. Variables are numbered in the order
// of the input. Whatever repeats is a scope, whose rows hold one slot for each of its variables.
#pragma once

#include <array>
#include <optional>

#include "check/input/text.hpp"
#include "check/spec/model/interval.hpp"

namespace myosu::format {

using check::Strings;

inline constexpr int none = -1;

struct Expression {
  enum class Op : std::uint8_t {
    number,
    variable,
    row,  ///< of the scope `id`, counted from 1
    total,
    add,
    subtract,
    multiply,
    divide,
    remainder,
    power,
    minimum,
    maximum,
    absolute,
  };
  Op op = Op::number;
  int id = none;
  Wide number = 0;
  std::vector<Expression> operands;

  static Expression constant(Wide value) { return {.number = value}; }
  static Expression of(int variable) { return {Op::variable, variable}; }
  static Expression of(Op op, Expression left, Expression right) {
    return {.op = op, .operands = {std::move(left), std::move(right)}};
  }
  bool operator==(const Expression&) const = default;
  /// Calls `visit` on it and on each part.
  void each(const auto& visit) const {
    visit(*this);
    for (const Expression& operand : operands) operand.each(visit);
  }
  /// Makes `i` the number of a row of this scope.
  void bind_rows(int scope) {
    if (op == Op::row) id = scope;
    for (Expression& operand : operands) operand.bind_rows(scope);
  }
  [[nodiscard]] bool mentions(int variable) const {
    bool found = false;
    each([&](const Expression& part) { found = found || part == of(variable); });
    return found;
  }
};

/// `sum(term)`, or `count(term, counted)`.
struct Total {
  Expression term;
  std::optional<std::int64_t> counted;
  int scope = 0;    ///< each of its rows adds one term
  int range = 0;    ///< it starts afresh with the rows of this scope
  Expression size;  ///< how many terms there are
};

/// Why a condition or a trait is believed.
struct Evidence {
  int line = 0;           ///< of the format file, from 1
  std::string_view rule;  ///< or else the rule that found it in every sample,
  double bits = 0;        ///< and how unlikely that would be by chance
};

struct Condition {
  enum class Relation : std::uint8_t { less, at_most, equal, unequal };
  Expression left;
  Relation relation{};
  Expression right;
  Evidence evidence;
  int scope = 0;  ///< it holds for each row of this
  int last = 0;   ///< it can be decided once this variable is known, with any rows that it has

  /// From `if t = 1:`. The condition says nothing where this does not hold.
  struct Guard {
    int variable = none;
    std::int64_t value = 0;
    bool equal = true;
  };
  std::optional<Guard> guard;
  /// It skips the middle of a chain, and counts only where a bound would otherwise be missing.
  bool fallback = false;
};

struct Trait {
  enum class Kind : std::uint8_t {
    distinct,
    permutation,
    sorted,
    descending,
    tree,
    connected,
    simple,
    acyclic,
    symmetric,
    zero_diagonal,
  };
  Kind kind{};
  std::vector<int> variables;
  Evidence evidence;
  int scope = 0;  ///< as for a Total
  int range = 0;
  Expression vertices;
};

/// Cells of a grid: the one at these coordinates, counted from 1, or else those with this value.
struct Spot {
  std::vector<Expression> coordinates;
  std::int64_t value = 0;
};

/// One letter of a pattern.
struct PatternPart {
  std::vector<std::int64_t> letters;  ///< ascending
  bool optional = false;
  bool repeats = false;
};

/// See promise.hpp.
struct Promise {
  enum class Kind : std::uint8_t {
    cell_is,
    cell_is_not,
    border,
    path,
    disjoint,
    disjoint_but_for_ends,
    balanced,
    pattern,
    date,
    member
  };
  Kind kind{};
  std::vector<int> variables;
  Evidence evidence;
  int scope = 0;           ///< it holds for each row of this
  std::vector<int> needs;  ///< in which these are present
  int dimensions = 0;      ///< 1 or 2 if it is about cells
  std::vector<Spot> spots;
  std::vector<std::int64_t> values;  ///< of the cell, the border or the path
  std::vector<PatternPart> pattern;

  [[nodiscard]] bool lists(std::int64_t value) const {
    return std::ranges::count(values, value) > 0;
  }
};

struct Variable {
  enum class Kind : std::uint8_t { number, word, letter, rows, text, choice };
  std::string name;
  Kind kind{};
  int line = 0;
  int scope = 0;
  int slot = 0;
  int inner = none;  ///< the scope whose rows it counts; a text's rows are its letters
  int range = none;  ///< the scope that its traits and totals range over

  int choice = none;               ///< the `either` that it stands in,
  std::uint64_t alternatives = 0;  ///< and on which of its lines

  Interval bounds;
  int trait_line = 0;                 ///< the last that sets one of the next few
  std::vector<std::int64_t> options;  ///< ascending; if it is empty, any value will do
  Strings words;                      ///< by a word's value
  bool boolean = false;               ///< its words have no quotes in `solution()`
  std::optional<int> parity;
  int places = 0;  ///< its value is the decimal number times ten to this power
  int digits = 0;  ///< it is padded with zeros to this width
  bool no_leading_zero = false;
  bool hidden = false;  ///< a length in `solution()` that is no argument

  bool sizes = false;           ///< the size of the input grows with it
  int indexes = none;           ///< the variable whose value is its upper bound
  std::vector<int> conditions;  ///< those that say more about it than `bounds` does
  std::vector<int> decides;     ///< the conditions whose `last` it is
};

/// What is printed.
struct Item {
  enum class Kind : std::uint8_t { variable, literal, line_end, either };
  Kind kind{};
  int variable = none;
  std::string text;
  bool glued = false;  ///< no space comes before it
  std::vector<std::vector<Item>> alternatives;
};

struct Scope {
  /// The rows of a binary tree are its nodes from left to right. Unless it is complete, each has a
  /// second variable with no name: its depth, as BinaryTree::arranged takes it.
  enum class Tree : std::uint8_t { no, any, complete };

  int parent = none;
  int owner = none;  ///< the variable that counts its rows
  std::vector<int> variables;
  std::vector<Item> items;
  std::optional<Expression> count;
  std::optional<std::string> closing;  ///< the line after the rows; empty for the end of the input
  bool block = false;                  ///< its rows are lines, and not brackets
  bool tuple = false;                  ///< each row is a list, in `solution()`
  bool spelt = false;                  ///< or each row is a string of these parts
  bool single = false;                 ///< and it stands alone, in no list
  Tree tree{};
  int last = 0;                            ///< the last variable in it, at any depth
  std::vector<int> parallel;               ///< earlier scopes that are read in step with it
  std::optional<std::array<int, 2>> ends;  ///< its rows are edges between these variables
};

inline Expression rows_in(const Scope& scope) {
  return scope.count.value_or(Expression::of(scope.owner));
}

struct Format {
  std::string name;
  Strings lines;  ///< of the file
  std::vector<Variable> variables;
  std::vector<Scope> scopes{1};
  std::vector<Condition> conditions;
  std::vector<Trait> traits;
  std::vector<Promise> promises;
  std::vector<Total> totals;
  bool arguments = false;  ///< the input is that of `solution()`
  /// The class whose constructor takes those. The last item is then a block of calls, which holds
  /// one `either`: each of its lines is the name of a method, and its arguments.
  std::string design;

  /// Whether `scope` is `outer` or lies in it.
  [[nodiscard]] bool within(int scope, int outer) const {
    while (scope != none && scope != outer) scope = scopes[scope].parent;
    return scope == outer;
  }
  /// Its values, not its brackets. `none` if there is no such name.
  [[nodiscard]] int named(std::string_view wanted) const {
    const auto found = std::ranges::find(variables, wanted, &Variable::name);
    return found == variables.end() ? none : static_cast<int>(found - variables.begin());
  }
  [[nodiscard]] int letters_of(int text) const {
    return scopes[variables[text].inner].variables[0];
  }
  /// The letters of a string, or else the variable itself.
  [[nodiscard]] int leaf_of(int id) const {
    return variables[id].kind == Variable::Kind::text ? letters_of(id) : id;
  }
};

/// One slot. The whole input is a slot with the one row of scope 0.
struct Data {
  std::int64_t number = 0;
  std::vector<Data> items;  ///< row after row
};

inline bool present(const Format& format, const Variable& variable, const Data* row) {
  return variable.choice == none ||
         (variable.alternatives >> row[format.variables[variable.choice].slot].number & 1) != 0;
}

/// The rows of `scope` at or below `row`, which is one of `outer`.
std::vector<Data*> rows_below(const Format& format, Data* row, int outer, int scope);
/// The same for the slots of a variable.
std::vector<Data*> slots_below(const Format& format, Data* row, int outer, int variable);
/// The slots of a variable in a whole input.
std::vector<Data*> slots_of(const Format& format, Data& input, int variable);

/// Whether its rows have lists or blocks of their own, as test cases do.
bool holds_lists(const Format& format, const Scope& scope);

}  // namespace myosu::format
