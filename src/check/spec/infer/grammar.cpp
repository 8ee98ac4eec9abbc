#include "check/spec/infer/grammar.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <sstream>

#include "check/input/text.hpp"

namespace myosu::structure {
namespace {

using Line = std::vector<Node>;
using Text = std::vector<Line>;
using Lines = Grammar::Part::Lines;
using Count = Grammar::Count;

constexpr std::size_t most_parts = 16;
constexpr std::size_t most_fields = 8;

Text split(const std::string& text) {
  Text lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) {
    lines.emplace_back();
    for (const std::string_view token : check::tokens_of(line))
      lines.back().push_back({.text = std::string(token)});
  }
  return lines;
}

// The lines that one part took at one time, and the one-line parts that it could see then.
struct Match {
  std::size_t part;
  std::span<const Line> lines;
  std::vector<const Line*> heads;
};

struct Reading {
  std::vector<Match> matches;
  bool fits = false;      // no part ran out of lines
  bool complete = false;  // and no line is left over
};

std::int64_t value_of(const Count& count, const std::vector<const Line*>& heads) {
  const auto token = [&](int position) -> std::int64_t {
    const Line* line = heads[count.part];
    return line != nullptr && position < std::ssize(*line)
               ? (*line)[position].integer().value_or(-1)
               : -1;
  };
  if (count.factor == 0) return count.offset;
  constexpr std::int64_t most_lines = 1'000'000;
  const std::int64_t own = token(count.position);
  const std::int64_t other = count.join == Count::Join::none ? 0 : token(count.other);
  if (std::min(own, other) < 0 || std::max(own, other) > most_lines) return -1;
  return (count.join == Count::Join::times ? own * other : own + other) * count.factor +
         count.offset;
}

// With `once`, the repeated parts are read one time only: their list may not be finished.
Reading read(const Grammar& grammar, std::span<const Line> rest, bool once) {
  if (grammar.closing_line && !rest.empty()) rest = rest.first(rest.size() - 1);
  Reading reading;
  std::vector<const Line*> heads(grammar.parts.size());
  const auto take = [&](std::size_t from, std::size_t to) {
    for (std::size_t i = from; i < to; ++i) {
      const Grammar::Part& part = grammar.parts[i];
      const std::int64_t count = part.lines == Lines::one    ? 1
                                 : part.lines == Lines::rest ? std::ssize(rest)
                                                             : value_of(part.count, heads);
      if (count < 0 || count > std::ssize(rest)) return false;
      reading.matches.push_back({i, rest.first(count), heads});
      if (part.lines == Lines::one) heads[i] = rest.data();
      rest = rest.subspan(count);
    }
    return true;
  };
  const auto at_end = [&] { return std::ranges::all_of(rest, &Line::empty); };
  const std::size_t first = grammar.first_repeated.value_or(grammar.parts.size());
  if (!take(0, first)) return reading;
  std::int64_t rounds = grammar.repeats ? value_of(*grammar.repeats, heads) : INT64_MAX;
  if (rounds < 0) return reading;
  for (; first < grammar.parts.size() && rounds > 0 && (grammar.repeats || !at_end()); --rounds) {
    const std::size_t before = rest.size();
    if (!take(first, grammar.parts.size())) return reading;
    if (once) break;
    if (rest.size() == before) return reading;
  }
  reading.fits = true;
  reading.complete = at_end();
  return reading;
}

struct Pattern {
  std::size_t fixed;
  double cost;
};

// How the lines of one part divide into fields and a list, and how far-fetched that is.
Pattern pattern_of(const std::vector<const Match*>& matches, std::size_t part) {
  const auto always = [&](const auto& holds) {
    return std::ranges::all_of(matches, [&](const Match* match) {
      return std::ranges::all_of(match->lines,
                                 [&](const Line& line) { return holds(line, *match); });
    });
  };
  std::size_t shortest = SIZE_MAX;
  std::size_t longest = 0;
  always([&](const Line& line, const Match&) {
    shortest = std::min(shortest, line.size());
    longest = std::max(longest, line.size());
    return true;
  });
  if (shortest >= longest && longest <= 3) return {SIZE_MAX, 0};
  for (int head = 0; head < static_cast<int>(part); ++head) {
    for (int i = 0; i < 3 * static_cast<int>(most_fields); ++i) {
      const Count count{head, i / 3, i % 3 - 1};
      if (always([&](const Line& line, const Match& match) {
            return value_of(count, match.heads) == std::ssize(line);
          }))
        return {0, -0.5};
    }
  }
  for (std::size_t fixed = 1; fixed <= std::min<std::size_t>(shortest, 3); ++fixed) {
    for (std::size_t i = 0; i < fixed; ++i) {
      if (always([&](const Line& line, const Match&) {
            return line[i].integer() == line.size() - fixed;
          }))
        return {fixed, 0};
    }
  }
  if (shortest == longest) return {longest <= most_fields ? SIZE_MAX : 0, 0.5};
  std::map<std::string, std::size_t> by_opening;  // commands such as "push 3" and "pop"
  const auto is_command = [&](const Line& line, const Match&) {
    return !line.empty() &&
           by_opening.emplace(line[0].text, line.size()).first->second == line.size() &&
           by_opening.size() <= 12;
  };
  return longest <= most_fields && always(is_command) ? Pattern{SIZE_MAX, 3} : Pattern{0, 9};
}

// Sets each part's pattern and returns the grammar's cost, if it fits every sample.
std::optional<double> fit(Grammar& grammar, const std::vector<Text>& samples, bool whole) {
  std::vector<Reading> readings;
  std::vector<std::vector<const Match*>> by_part(grammar.parts.size());
  for (const Text& sample : samples) {
    const Reading& reading = readings.emplace_back(read(grammar, sample, !whole));
    if (whole ? !reading.complete : !reading.fits) return {};
    for (const Match& match : reading.matches) by_part[match.part].push_back(&match);
  }
  double cost = !grammar.first_repeated ? 0 : grammar.repeats ? 1.5 : 5;
  for (std::size_t i = 0; i < grammar.parts.size(); ++i) {
    Grammar::Part& part = grammar.parts[i];
    const Pattern pattern = pattern_of(by_part[i], i);
    part.fixed = pattern.fixed;
    // A count that never varies, and is small, fits by chance as often as not.
    const auto as_the_first = [&](const Match* match) {
      return match->lines.size() == by_part[i][0]->lines.size() && match->lines.size() <= 3;
    };
    if (part.lines == Lines::counted && part.count.factor != 0 && !by_part[i].empty() &&
        std::ranges::all_of(by_part[i], as_the_first))
      cost += by_part[i].size() > 1 || by_part[i][0]->lines.size() <= 1 ? 3 : 1;
    cost += pattern.cost * (part.lines == Lines::one ? 1 : 2.5);
    cost += part.lines == Lines::one    ? 2
            : part.lines == Lines::rest ? 9
            : part.count.factor == 0
                ? 2.5
                : 0.6 * std::abs(part.count.offset) + (part.count.factor == 1 ? 1 : 2.5);
  }
  return cost;
}

// The grammars that are one step longer.
std::vector<Grammar> extensions(const Grammar& grammar, const std::vector<Count>& counts) {
  std::vector<Grammar> longer;
  if (grammar.parts.size() == most_parts ||
      (!grammar.parts.empty() && grammar.parts.back().lines == Lines::rest))
    return longer;
  const auto add = [&](const Grammar::Part& part) {
    longer.emplace_back(grammar).parts.push_back(part);
  };
  const auto repeat = [&](std::optional<Count> times, const Grammar::Part& first) {
    if (grammar.first_repeated) return;
    add(first);
    longer.back().first_repeated = grammar.parts.size();
    longer.back().repeats = times;
  };
  add({});
  repeat({}, {});
  if (!grammar.first_repeated) add({Lines::rest});
  for (const Count& count : counts) {
    if (count.factor == 0) add({Lines::counted, count});
  }
  for (int head = 0; head < std::ssize(grammar.parts); ++head) {
    const Grammar::Part& part = grammar.parts[head];
    const int fields =
        part.lines == Lines::one ? static_cast<int>(std::min(part.fixed, most_fields)) : 0;
    for (int position = 0; position < fields; ++position) {
      for (Count count : counts) {
        if (count.factor == 0) {
          repeat(Count{head, position}, {Lines::counted, count});
          continue;
        }
        count.part = head;
        count.position = position;
        if (count.join == Count::Join::none) add({Lines::counted, count});
        for (count.other = position + 1; count.join != Count::Join::none && count.other < fields;
             ++count.other)
          add({Lines::counted, count});
      }
      repeat(Count{head, position}, {});
    }
  }
  return longer;
}

Node line_node(const Line& line, std::size_t fixed) {
  if (fixed == 0) return {.kind = Node::Kind::list, .line = true, .items = line};
  const auto middle = line.begin() + static_cast<std::ptrdiff_t>(std::min(fixed, line.size()));
  Node node{.kind = Node::Kind::tuple, .line = true, .items = {line.begin(), middle}};
  if (fixed != SIZE_MAX)
    node.items.push_back({.kind = Node::Kind::list, .items = {middle, line.end()}});
  return node;
}

// A part that no sample has a line for explains nothing, and nor does a needless closing line.
bool has_idle_part(const Grammar& grammar, const std::vector<Text>& texts) {
  std::vector<bool> used(grammar.parts.size());
  for (const Text& text : texts) {
    for (const Match& match : read(grammar, text, false).matches)
      used[match.part] = used[match.part] || !match.lines.empty();
  }
  const bool open_ended =
      grammar.first_repeated ? !grammar.repeats : grammar.parts.back().lines == Lines::rest;
  return std::find(used.begin(), used.end(), false) != used.end() ||
         (grammar.closing_line && !open_ended);
}

}  // namespace

bool looks_closing(std::string_view line) {
  const std::vector<std::string_view> tokens = check::tokens_of(line);
  return !tokens.empty() && std::ranges::count(tokens, tokens[0]) == std::ssize(tokens) &&
         check::contains(" 0 -1 . # * END end ", " " + std::string(tokens[0]) + " ");
}

// Cheapest first, until no unfinished grammar can beat the last of the best finished ones.
std::vector<Grammar> Grammar::readings(const std::vector<std::string>& samples, std::size_t most,
                                       const StatedLayout* stated) {
  // A page is to be read in a tenth of a second.
  const std::size_t most_work = stated != nullptr ? 4'000'000 : 20'000'000;
  std::vector<Count> counts{{}, {.offset = -1}, {.offset = 1}, {.factor = 2}};
  for (const Count& count : stated != nullptr ? stated->counts : std::vector<Count>()) {
    if (std::ranges::count(counts, count) == 0) counts.push_back(count);
  }
  constexpr double far_fetched = 7;  // above the best
  std::vector<Text> texts;
  std::size_t lines = 1;
  for (const std::string& sample : samples) lines += texts.emplace_back(split(sample)).size();
  std::multimap<double, Grammar> open{{0, {}}};
  const auto last_line = [](const Text& text) {
    return text.size() < 2 ? "" : to_lines(line_node(text.back(), 0));
  };
  const bool closes = !texts.empty() && (looks_closing(check::trimmed_lines(last_line(texts[0]))) ||
                                         (stated != nullptr && stated->closing_line));
  const double closing_cost = closes ? -1 : 0.7;
  if ((closes || texts.size() > 2) && std::ranges::all_of(texts, [&](const Text& text) {
        return text.size() > 1 && last_line(text) == last_line(texts[0]);
      })) {
    open.emplace(closing_cost, Grammar{.closing_line = true});
  }
  Grammar any_lines{{{Lines::rest}}};
  const double any_cost = *fit(any_lines, texts, true);
  std::multimap<double, Grammar> best{{any_cost, any_lines}};
  const auto to_beat = [&] {
    return std::min(best.begin()->first + far_fetched,
                    best.size() < most ? 1e9 : best.rbegin()->first);
  };
  for (std::size_t work = 0;
       !open.empty() && open.begin()->first < to_beat() && work < most_work;) {
    for (Grammar& grammar : extensions(open.extract(open.begin()).mapped(), counts)) {
      work += lines + 200;
      const auto cost = fit(grammar, texts, false);
      if (!cost) continue;
      const double closing = grammar.closing_line ? closing_cost : 0;
      open.emplace(*cost + closing, grammar);
      const auto whole = fit(grammar, texts, true);
      if (!whole || *whole + closing >= to_beat() || has_idle_part(grammar, texts)) continue;
      best.emplace(*whole + closing, grammar);
      if (best.size() > most) best.erase(std::prev(best.end()));
    }
  }
  std::vector<Grammar> grammars;
  for (auto& [cost, grammar] : best) grammars.push_back(std::move(grammar));
  return grammars;
}

std::optional<Node> Grammar::parse(const std::string& text) const {
  const Text lines = split(text);
  const Reading reading = read(*this, lines, false);
  if (!reading.complete || (closing_line && lines.empty())) return {};
  Node root{Node::Kind::tuple};
  Node cases{Node::Kind::list};
  for (const Match& match : reading.matches) {
    const Part& part = parts[match.part];
    Node block{Node::Kind::list};
    for (const Line& line : match.lines) block.items.push_back(line_node(line, part.fixed));
    if (match.part == first_repeated) cases.items.push_back({Node::Kind::tuple});
    Node& owner = cases.items.empty() ? root : cases.items.back();
    owner.items.push_back(std::move(part.lines == Lines::one ? block.items[0] : block));
  }
  if (first_repeated) root.items.push_back(std::move(cases));
  if (closing_line)
    root.items.push_back(
        {.line = true, .text = to_lines({.kind = Node::Kind::list, .items = lines.back()})});
  return root;
}

}  // namespace myosu::structure
