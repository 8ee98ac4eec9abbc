#include "check/statement/page/html.hpp"

#include <utf8.h>

#include <algorithm>
#include <charconv>

#include "check/statement/page/page.hpp"

namespace myosu::statement {
namespace {

using check::contains;

bool among(const std::string& tag, std::string_view list) {
  return contains(list, " " + tag + " ");
}

constexpr std::string_view blocks =
    " p div section article ul ol li h1 h2 h3 h4 h5 h6 pre table tr blockquote center hr dl dt dd "
    "br details summary header footer nav ";
constexpr std::string_view childless = " br hr img input meta link col wbr source ";
constexpr std::string_view not_markup = " script style textarea title ";
constexpr std::string_view not_shown = " head button select svg annotation noscript template ";

constexpr std::pair<std::string_view, std::string_view> entities[] = {
    {"lt", "<"},    {"gt", ">"},     {"amp", "&"},    {"quot", "\""},  {"apos", "'"},
    {"nbsp", " "},  {"thinsp", " "}, {"le", "≤"},     {"leq", "≤"},    {"ge", "≥"},
    {"geq", "≥"},   {"ne", "≠"},     {"times", "×"},  {"middot", "·"}, {"sdot", "·"},
    {"minus", "-"}, {"ndash", "-"},  {"mdash", "—"},  {"hellip", "…"}, {"lsquo", "'"},
    {"rsquo", "'"}, {"ldquo", "\""}, {"rdquo", "\""}, {"laquo", "\""}, {"raquo", "\""},
    {"sup2", "²"},  {"sup3", "³"},   {"sim", "~"},    {"sum", "∑"},    {"isin", "∈"}};

class HtmlReader {
 public:
  explicit HtmlReader(std::string_view html) : rest_(html) {}

  std::string run() {
    while (!rest_.empty()) {
      const bool opens = rest_.size() > 1 && rest_[0] == '<' &&
                         (std::isalpha(static_cast<unsigned char>(rest_[1])) != 0 ||
                          contains("/!?", rest_.substr(1, 1)));
      if (rest_.starts_with("<!--")) {
        skip_past("-->");
      } else if (opens) {
        tag();
      } else if (rest_[0] != '&' || !entity()) {
        write(rest_.substr(0, 1));
        rest_.remove_prefix(1);
      }
    }
    return std::move(text_);
  }

 private:
  struct Element {
    std::string tag;
    bool hidden = false;
    bool verbatim = false;
    int children = 0;
    std::string_view closer;
  };

  void skip_past(std::string_view end) {
    const std::size_t at = rest_.find(end);
    rest_.remove_prefix(at == rest_.npos ? rest_.size() : at + end.size());
  }

  void write(std::string_view part) {
    if (open_.back().hidden) return;
    if (open_.back().verbatim || !check::is_blank(part)) {
      text_ += part;
    } else if (!text_.empty() && !check::is_blank({&text_.back(), 1})) {
      text_ += ' ';
    }
  }
  void end_line() {
    if (open_.back().hidden) return;
    while (!open_.back().verbatim && text_.ends_with(' ')) text_.pop_back();
    if (!text_.ends_with('\n') && !text_.ends_with('\t')) text_ += '\n';
  }

  bool entity() {
    constexpr std::size_t longest = 10;
    constexpr std::uint32_t surrogates = 0xD800;
    const std::size_t end = rest_.substr(0, longest).find(';');
    if (end == rest_.npos) return false;
    const std::string_view name = rest_.substr(1, end - 1);
    const auto* known =
        std::ranges::find(entities, name, [](const auto& row) { return row.first; });
    const bool hex = name.starts_with("#x") || name.starts_with("#X");
    std::uint32_t code = 0;
    if (name.starts_with('#'))
      std::from_chars(name.data() + (hex ? 2 : 1), name.data() + name.size(), code, hex ? 16 : 10);
    if (known != std::end(entities)) {
      write(known->second);
    } else if (code > 0 && code <= 0x10FFFF && (code & ~0x7FFU) != surrogates) {
      write(utf8::utf32to8(std::u32string(1, code)));
    } else {
      return false;
    }
    rest_.remove_prefix(end + 1);
    return true;
  }

  void tag() {
    std::size_t end = 1;
    for (char quote = 0; end < rest_.size() && (quote != 0 || rest_[end] != '>'); ++end) {
      if (rest_[end] == quote) {
        quote = 0;
      } else if (quote == 0 && rest_[end - 1] == '=' && contains("\"'", rest_.substr(end, 1))) {
        quote = rest_[end];
      }
    }
    const std::string inside = lower_case(rest_.substr(1, end - 1));
    rest_.remove_prefix(std::min(end + 1, rest_.size()));
    const std::size_t start = inside.starts_with('/') ? 1 : 0;
    const std::string name = inside.substr(start, inside.find_first_of(" \t\r\n/", start) - start);
    if (start == 1) {
      close(name);
    } else if (among(name, not_markup)) {
      while (!rest_.empty() && lower_case(rest_.substr(0, name.size())) != name) skip_past("</");
      skip_past(">");
    } else {
      open(name, inside);
    }
  }

  // A formula is drawn in elements that are hidden from screen readers, beside its MathML.
  void open(const std::string& name, const std::string& inside) {
    constexpr std::size_t deepest = 200;
    if (name == "body") close("head");
    Element& parent = open_.back();
    Element element{name,
                    parent.hidden || among(name, not_shown) ||
                        contains(inside, "aria-hidden=\"true\"") ||
                        contains(inside, "display:none") || contains(inside, "display: none"),
                    parent.verbatim || name == "pre"};
    const int nth = parent.children++;
    std::string_view opener;
    if (name == "sup" || (parent.tag == "msup" && nth == 1) ||
        (parent.tag == "msubsup" && nth == 2))
      opener = "^{";
    if (name == "sub" || (parent.tag.starts_with("msub") && nth == 1)) opener = "_{";
    if (parent.tag == "mfrac") opener = nth == 0 ? "(" : "/(";
    if (name == "var") opener = "$";
    element.closer = opener.ends_with('{') ? "}" : opener.ends_with('(') ? ")" : opener;
    if (!element.hidden) {
      text_ += opener;
      if ((name == "td" || name == "th") && nth > 0) text_ += cell_break;
      if (name == "pre" && text_.ends_with(cell_break)) text_ += '\n';
      if (name == "br" && parent.verbatim) text_ += '\n';
      if (among(name, blocks)) end_line();
    }
    if (name == "pre" && rest_.starts_with('\r')) rest_.remove_prefix(1);
    if (name == "pre" && rest_.starts_with('\n')) rest_.remove_prefix(1);
    if (open_.size() == deepest) open_.erase(open_.begin() + 1, open_.begin() + deepest / 2);
    if (!among(name, childless) && !inside.ends_with('/')) open_.push_back(std::move(element));
  }

  void close(const std::string& name) {
    if (std::find_if(open_.begin() + 1, open_.end(),
                     [&](const Element& one) { return one.tag == name; }) == open_.end())
      return;
    for (bool closed = false; !closed; open_.pop_back()) {
      const Element& element = open_.back();
      closed = element.tag == name;
      if (!element.hidden) text_ += element.closer;
      if (among(element.tag, blocks)) end_line();
    }
  }

  std::string_view rest_;
  std::string text_;
  std::vector<Element> open_{1};
};

}  // namespace

bool is_html(std::string_view text) {
  check::take_white_space(text);
  return text.starts_with('<') && contains(text, "</");
}

std::string text_of_html(std::string_view html) { return HtmlReader(html).run(); }

}  // namespace myosu::statement
