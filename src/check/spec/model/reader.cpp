#include <utf8.h>

#include "check/spec/model/cursor.hpp"
#include "check/spec/model/input.hpp"
#include "messages/format.hpp"

namespace myosu::format {
namespace {

// Its functions return false at the first thing that does not fit, and leave `at_` there.
class Reader {
 public:
  Reader(const Format& format, std::string_view text, int scope, Data* row)
      : format_(format), text_(text), scope_(scope), cursor_(format, nullptr) {
    cursor_.point_at(scope, row);
    cursor_.known = static_cast<int>(format.variables.size());
  }

  bool whole() {
    return items(format_.scopes[scope_].items) && (at_end() || expected(text::input_end));
  }

  [[nodiscard]] Sentence complaint() const {
    constexpr std::size_t most_bytes = 40;
    std::string_view rest = text_.substr(at_);
    const bool line_ended = check::is_blank(rest.substr(0, rest.find('\n')));
    const Sentence found = check::is_blank(rest) && rest.size() < 2 ? Sentence(text::input_end)
                           : line_ended
                               ? Sentence(text::line_end)
                               : "`" +
                                     printable(check::tokens_of(rest.substr(
                                         0, most_bytes + rest.find_first_not_of(" \t")))[0]) +
                                     "`";
    return say(text::misread, std::ranges::count(text_.substr(0, at_), '\n') + 1, expected_, found);
  }

 private:
  static bool is_space(char c) { return c == ' ' || c == '\t' || c == '\r'; }
  [[nodiscard]] char next() const { return at_ < text_.size() ? text_[at_] : '\n'; }
  [[nodiscard]] bool at_end() const { return check::is_blank(text_.substr(at_)); }
  [[nodiscard]] bool at_gap() const { return is_space(next()) || next() == '\n'; }
  void skip_spaces() {
    while (is_space(next())) ++at_;
  }
  bool expected(const Sentence& what) {
    expected_ = what;
    return false;
  }

  bool items(const std::vector<Item>& all) {
    for (std::size_t i = 0; i < all.size(); ++i) {
      const bool joined = i + 1 < all.size() && all[i + 1].glued;
      if (!item(all[i], joined)) return false;
    }
    return true;
  }

  // `joined`: the next item follows with no space.
  bool item(const Item& item, bool joined) {
    if (item.kind == Item::Kind::either) return either(item);
    if (!item.glued) skip_spaces();
    if (item.kind == Item::Kind::line_end) {
      // The blank line of an empty list may be left out.
      if (next() != '\n') return empty_list_at_ == at_ || expected(text::line_end);
      at_ = std::min(at_ + 1, text_.size());
      return true;
    }
    const bool literal = item.kind == Item::Kind::literal;
    if (!literal && format_.variables[item.variable].kind == Variable::Kind::rows)
      return rows(item.variable);
    const std::size_t start = at_;
    if ((literal ? take(item.text) : value(item.variable, joined)) &&
        (joined || at_gap() || at_ == start))
      return true;
    at_ = start;
    return expected(literal ? "`" + printable(item.text) + "`"
                            : say(text::value_of, format_.variables[item.variable].name));
  }

  bool take(std::string_view word) {
    const bool there = text_.substr(at_).starts_with(word);
    at_ += there ? word.size() : 0;
    return there;
  }

  bool value(int id, bool joined) {
    const Variable& variable = format_.variables[id];
    Data& slot = cursor_.at(id);
    if (variable.kind == Variable::Kind::text) return letters(id, joined);
    if (variable.kind == Variable::Kind::word) {
      std::size_t longest = 0;
      for (std::size_t i = 0; i < variable.words.size(); ++i) {
        if (variable.words[i].size() <= longest ||
            !text_.substr(at_).starts_with(variable.words[i]))
          continue;
        longest = variable.words[i].size();
        slot.number = static_cast<std::int64_t>(i);
      }
      at_ += longest;
      return longest > 0;
    }
    const std::size_t start = at_;
    take("-");
    const std::size_t most =
        joined && variable.digits > 0 && variable.places == 0 ? at_ + variable.digits : SIZE_MAX;
    while (at_ < most &&
           ((next() >= '0' && next() <= '9') || (next() == '.' && variable.places > 0)))
      ++at_;
    const auto number = number_spelt(variable, text_.substr(start, at_ - start));
    slot.number = number.value_or(0);
    return number.has_value();
  }

  bool letters(int id, bool joined) {
    const std::vector<std::int64_t>& alphabet = format_.variables[format_.letters_of(id)].options;
    const Interval length = format_.variables[id].bounds;
    Data& slot = cursor_.at(id);
    slot.items.clear();
    while (next() != '\n' && !(joined && std::ssize(slot.items) == length.high)) {
      auto end = text_.begin() + static_cast<std::ptrdiff_t>(at_);
      const std::int64_t letter = utf8::unchecked::next(end);
      if (!std::ranges::binary_search(alphabet, letter)) break;
      slot.items.push_back({letter});
      at_ = end - text_.begin();
    }
    for (; !slot.items.empty() && slot.items.back().number == ' '; --at_) slot.items.pop_back();
    slot.number = std::ssize(slot.items);
    return slot.number > 0 || length.low == 0;
  }

  bool either(const Item& item) {
    const std::size_t start = at_;
    for (std::size_t i = 0; i < item.alternatives.size(); ++i, at_ = start) {
      cursor_.at(item.variable).number = static_cast<std::int64_t>(i);
      for (int id = item.variable + 1; id < std::ssize(format_.variables); ++id) {
        if (format_.variables[id].choice == item.variable) cursor_.at(id) = {};
      }
      if (items(item.alternatives[i])) return true;
    }
    return expected(text::an_alternative);
  }

  bool takes_closing(const std::string& closing) {
    if (closing.empty()) return at_end();
    const std::size_t end = std::min(text_.find('\n', at_), text_.size());
    if (check::tokens_of(text_.substr(at_, end - at_)) != check::tokens_of(closing)) return false;
    at_ = std::min(end + 1, text_.size());
    return true;
  }

  bool rows(int id) {
    const int inner = format_.variables[id].inner;
    const Scope& scope = format_.scopes[inner];
    // Only blank lines take no room, and a final few of them may have been lost in saving.
    const Wide room = text_.size() - at_ + 1'000;
    const Wide count = scope.count ? cursor_.range(*scope.count).low : room;
    if (count == 0 && !scope.block && (at_ == 0 || text_[at_ - 1] == '\n')) empty_list_at_ = at_;
    Data& slot = cursor_.at(id);
    slot.items.reserve(scope.count ? static_cast<std::size_t>(Interval{0, room}.nearest(count)) *
                                         scope.variables.size()
                                   : 0);
    for (slot.number = 0; slot.number < count;) {
      if (scope.closing && takes_closing(*scope.closing)) return true;
      if (slot.number == room) break;
      slot.items.resize(slot.items.size() + scope.variables.size());
      cursor_.enter(inner, slot.number++);
      if (!items(scope.items)) return false;
    }
    return (scope.count && slot.number >= count) || expected(text::input_end);
  }

  const Format& format_;
  std::string_view text_;
  int scope_;
  Cursor cursor_;
  std::size_t at_ = 0;
  std::size_t empty_list_at_ = SIZE_MAX;  // at the start of a line
  Sentence expected_;
};

}  // namespace

std::variant<Data, Sentence> read_input(const Format& format, std::string_view text) {
  if (check::find_foreign_byte(text) != text.npos) return Sentence(text::not_text);
  if (format.arguments) return read_call(format, text);
  Data input{1, std::vector<Data>(format.scopes[0].variables.size())};
  Reader reader(format, text, 0, input.items.data());
  if (!reader.whole()) return reader.complaint();
  return input;
}

bool read_row(const Format& format, int scope, std::string_view text, Data* row) {
  return Reader(format, text, scope, row).whole();
}

std::optional<Sentence> objection_to(const Format& format, std::string_view text) {
  auto read = read_input(format, text);
  if (const Sentence* complaint = std::get_if<Sentence>(&read)) return *complaint;
  const auto line = broken_line(format, std::get<Data>(read));
  if (!line) return {};
  if (*line == 0) return Sentence(text::impossible);  // a guess, whose reasons nobody reads
  std::string_view quoted = format.lines[*line - 1];
  check::take_white_space(quoted);
  return say(text::broken, *line, printable(quoted));
}

}  // namespace myosu::format
