#include <fmt/format.h>
#include <utf8.h>

#include "check/spec/model/input.hpp"
#include "core/numbers.hpp"

namespace myosu::format {
namespace {

void spell(const Variable& variable, const Data& slot, std::string& out) {
  if (variable.kind == Variable::Kind::word) {
    out += variable.words[slot.number];
  } else if (variable.kind == Variable::Kind::text) {
    for (const Data& letter : slot.items)
      utf8::append(static_cast<char32_t>(letter.number), std::back_inserter(out));
  } else {
    const fmt::format_int digits(static_cast<std::uint64_t>(magnitude(slot.number)));
    const auto width = static_cast<std::size_t>(std::max(variable.digits, 1) + variable.places);
    if (slot.number < 0) out += '-';
    if (digits.size() < width) out.append(width - digits.size(), '0');
    out.append(digits.data(), digits.size());
    if (variable.places > 0) out.insert(out.size() - variable.places, ".");
  }
}

class Printer {
 public:
  explicit Printer(const Format& format) : format_(format) {}

  void print(const std::vector<Item>& items, const Data* row) {
    for (const Item& item : items) {
      glued_ = glued_ || item.glued;
      if (item.kind == Item::Kind::line_end) {
        out += '\n';
      } else if (item.kind == Item::Kind::literal) {
        word([&] { out += item.text; });
      } else {
        const Variable& variable = format_.variables[item.variable];
        const Data& slot = row[variable.slot];
        if (item.kind == Item::Kind::either) {
          print(item.alternatives[slot.number], row);
        } else if (variable.kind == Variable::Kind::rows) {
          print_rows(format_.scopes[variable.inner], slot);
        } else {
          word([&] { spell(variable, slot, out); });
        }
      }
    }
  }

  std::string out;

 private:
  void word(const auto& write) {
    const std::size_t before = out.size();
    if (!glued_ && !out.empty() && out.back() != '\n') out += ' ';
    const std::size_t start = out.size();
    write();
    if (out.size() == start) out.resize(before);
    glued_ = false;
  }

  void print_rows(const Scope& scope, const Data& slot) {
    for (std::size_t at = 0; at < slot.items.size(); at += scope.variables.size())
      print(scope.items, &slot.items[at]);
    if (scope.closing && !scope.closing->empty()) out += *scope.closing + "\n";
  }

  const Format& format_;
  bool glued_ = false;
};

}  // namespace

std::string spelling_of(const Variable& variable, const Data& slot) {
  std::string text;
  spell(variable, slot, text);
  return text;
}

std::optional<std::int64_t> number_spelt(const Variable& variable, std::string_view text) {
  const std::size_t point = std::min(text.find('.'), text.size());
  const std::string_view whole = text.substr(0, point);
  const std::string_view decimals = text.substr(std::min(point + 1, text.size()));
  const auto width = std::ssize(whole) - (whole.starts_with('-') ? 1 : 0);
  const int least = std::max(variable.digits, 1);
  if (width < least || (width > least && whole[whole.size() - width] == '0') ||
      std::ssize(decimals) > variable.places || (point < text.size() && decimals.empty()))
    return {};
  if (variable.places == 0) return parse_number<std::int64_t>(whole);
  std::string digits(whole);
  digits.append(decimals).append(variable.places - decimals.size(), '0');
  return parse_number<std::int64_t>(digits);
}

std::string print_row(const Format& format, int scope, const Data* row) {
  Printer printer(format);
  printer.print(format.scopes[scope].items, row);
  return std::move(printer.out);
}

std::string print_input(const Format& format, const Data& input) {
  return format.arguments ? print_call(format, input) : print_row(format, 0, input.items.data());
}

}  // namespace myosu::format
