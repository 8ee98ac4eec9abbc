#include "check/edits/variant_source.hpp"

#include "check/languages/build.hpp"
#include "core/json.hpp"

namespace myosu::edits {
namespace {

using check::embedded_file;

const MutationPoint* site_of(const Code& code, const Structure& structure, const Edit& edit) {
  const auto site = std::ranges::lower_bound(
      structure.sites, edit.to, {},
      [&](const MutationPoint& one) { return code.end(one.span.last - 1); });
  return site != structure.sites.end() && code.start(site->span.first) <= edit.from ? &*site
                                                                                    : nullptr;
}

std::string call_of(const Code& code, const std::string& function) {
  return (code.dialect == Dialect::java ? "MyosuVariants." : "myosu_") + function;
}

// The source keeps its line numbers.
std::string with_runtime(const Code& code, const std::string& text) {
  if (code.dialect <= Dialect::cpp)
    return std::string(embedded_file("c/variants.h")) + "#line 1\n" + text;
  if (code.dialect == Dialect::java)
    return text + "\n" + std::string(embedded_file("java/MyosuVariants.java"));
  return text + "\n;" + std::string(embedded_file("javascript/variants.cjs"));
}

// Python compiles the chosen variant as it starts. JSON's strings are Python's too.
// The imports never run, but a warm interpreter sees them and loads the modules beforehand.
std::string python_with(const Code& code, const Structure& structure,
                        const std::vector<Edit>& edits, bool traced) {
  std::string text(embedded_file("python/variants.py"));
  for (const Statement& statement : structure.statements) {
    const Span span = statement.span;
    if (code.is(span.first, "import from") && code[span.first + 1] != "__future__")
      text += "if not myosu_run: " + code.text_of(span) + "\n";
  }
  text += "myosu_run(" + json_string(code.text) + ", ((0, 0, \"\"),";
  for (const Edit& edit : edits) {
    text += "(" + std::to_string(edit.from) + ", " + std::to_string(edit.to) + ", " +
            json_string(edit.replacement) + "),";
  }
  return text + (traced ? "), True)\n" : "), False)\n");
}

class Weaver {
 public:
  Weaver(const Code& code, const std::vector<Edit>& edits)
      : code_(code), edits_(edits), chosen_(call_of(code, "chosen()")) {}

  void add_resets(std::size_t at, const std::vector<std::size_t>& indices) {
    copy_up_to(at);
    for (const std::size_t index : indices)
      add_blamed("if (" + is_chosen(index) + ") { " + edits_[index].replacement + " }", {index});
  }

  // A site counts a step, and looks through its variants only if one of them is the chosen one.
  void add_site(const MutationPoint& site, const std::vector<std::size_t>& indices) {
    const std::size_t from = code_.start(site.span.first);
    const std::string own = code_.text_of(site.span);
    const bool statement = site.kind == MutationPoint::Kind::statement;
    const std::string open = statement                                     ? "{ "
                             : site.kind == MutationPoint::Kind::condition ? "!!("
                                                                           : "(";
    const std::string close = statement ? "\n}" : "\n)";
    const std::string guard = call_of(code_, "step(") +
                              std::to_string(indices.empty() ? 1 : indices.front() + 1) + ", " +
                              std::to_string(indices.empty() ? 0 : indices.back() + 1) + ")";
    copy_up_to(from);
    add_blamed(statement ? "{ if (!" + guard + ") " + open + own + close + " else"
                         : "(!" + guard + " ? " + open + own + close + " :",
               indices);
    for (const std::size_t index : indices) {
      const Edit& edit = edits_[index];
      const std::string edited = std::string(open)
                                     .append(own, 0, edit.from - from)
                                     .append(edit.replacement)
                                     .append(own, edit.to - from)
                                     .append(close);
      add_blamed(statement ? "if (" + is_chosen(index) + ") " + edited + " else"
                           : is_chosen(index) + " ? " + edited + " :",
                 {index});
    }
    add_blamed(open + own + close + (statement ? " }" : ")"), indices);
    copied_ = from + own.size();
  }

  VariantSource finish() {
    copy_up_to(code_.text.size());
    source_.text = with_runtime(code_, source_.text);
    return std::move(source_);
  }

 private:
  [[nodiscard]] std::string is_chosen(std::size_t index) const {
    return chosen_ + " == " + std::to_string(index + 1);
  }
  void add(std::string_view text) {
    source_.text += text;
    line_ += static_cast<int>(std::ranges::count(text, '\n'));
  }
  void add_blamed(const std::string& text, const std::vector<std::size_t>& indices) {
    add("\n");
    const int first = line_;
    add(text);
    for (int line = first; line <= line_; ++line) {
      for (const std::size_t index : indices) source_.edits_by_line.emplace(line, index);
    }
    add("\n");
  }
  void copy_up_to(std::size_t offset) {
    add(code_.text.substr(copied_, offset - copied_));
    copied_ = offset;
  }

  const Code& code_;
  const std::vector<Edit>& edits_;
  std::string chosen_;
  VariantSource source_;
  std::size_t copied_ = 0;
  int line_ = 1;
};

}  // namespace

bool can_share_build(const Code& code, const Structure& structure, const Edit& edit) {
  return code.dialect == Dialect::python || edit.kind == Edit::Kind::reset ||
         site_of(code, structure, edit) != nullptr;
}

VariantSource with_variants(const Code& code, const Structure& structure,
                            const std::vector<Edit>& edits) {
  if (code.dialect == Dialect::python) return {python_with(code, structure, edits, false)};
  // By their offsets. Resets, which have no site, come before the statement that follows them.
  std::map<std::pair<std::size_t, const MutationPoint*>, std::vector<std::size_t>> places;
  for (const MutationPoint& site : structure.sites) {
    if (site.kind == MutationPoint::Kind::condition || code.is(site.span.first - 1, "{"))
      places[{code.start(site.span.first), &site}];
  }
  for (std::size_t index = 0; index < edits.size(); ++index) {
    const Edit& edit = edits[index];
    const MutationPoint* site =
        edit.kind == Edit::Kind::reset ? nullptr : site_of(code, structure, edit);
    places[{site != nullptr ? code.start(site->span.first) : edit.from, site}].push_back(index);
  }
  Weaver weaver(code, edits);
  for (const auto& [place, indices] : places) {
    if (place.second != nullptr) {
      weaver.add_site(*place.second, indices);
    } else {
      weaver.add_resets(place.first, indices);
    }
  }
  return weaver.finish();
}

std::string with_traced_lines(const Code& code, const Structure& structure) {
  if (code.dialect == Dialect::python) return python_with(code, structure, {}, true);
  // Where one statement ends and the next starts, the brace that closes comes first.
  std::map<std::pair<std::size_t, bool>, std::string> additions;
  for (const Statement& statement : structure.statements) {
    const Span span = statement.span;
    additions[{code.start(span.first), true}] += (statement.bare ? "{ " : "") +
                                                 call_of(code, "ran(") +
                                                 std::to_string(code.line(span.first)) + "); ";
    if (statement.bare) additions[{code.end(span.last - 1), false}] += " }";
  }
  std::string text;
  std::size_t copied = 0;
  for (const auto& [place, addition] : additions) {
    text.append(code.text.substr(copied, place.first - copied)).append(addition);
    copied = place.first;
  }
  return with_runtime(code, text.append(code.text.substr(copied)));
}

}  // namespace myosu::edits
