#include "check/statement/reading.hpp"

#include <functional>

#include "check/input/values.hpp"
#include "check/statement/facts/paraphrase.hpp"
#include "check/statement/words/sentences.hpp"
#include "check/statement/writer.hpp"
#include "core/numbers.hpp"

namespace myosu::statement {
namespace {

constexpr std::size_t most_sentences = 150;  // of a section

// The story ends where the input section starts, so its end is kept.
std::vector<std::u32string> some_sentences(const std::string& section, bool from_end) {
  std::vector<std::u32string> all = sentences_of(section);
  const auto extra = static_cast<std::ptrdiff_t>(all.size() - std::min(all.size(), most_sentences));
  if (from_end) all.erase(all.begin(), all.begin() + extra);
  return all;
}

struct PageSentence {
  Section section{};
  std::u32string text;
  std::u32string original;
  std::size_t place = 0;  // in its section
};

// A paraphrase replaces a sentence of the limits, and follows one of the story, which says more.
std::vector<PageSentence> sentences_on(const Page& page, const check::Signature* signature) {
  Paraphraser paraphraser(signature != nullptr ? *signature : check::Signature());
  std::vector<PageSentence> all;
  for (const auto& [section, text] :
       {std::pair(page.calls ? Section::limits : Section::input, &page.input),
        {Section::limits, &page.limits},
        {Section::story, &page.story},
        {Section::output, &page.output}}) {
    std::size_t place = 0;
    for (const std::u32string& sentence : some_sentences(*text, section == Section::story)) {
      if (place > most_sentences) break;
      const Strings others = paraphraser.sentences_for(utf8_of(sentence), section);
      if (others.empty() || section == Section::story)
        all.push_back({section, sentence, {}, place});
      for (const std::string& other : others)
        all.push_back({section, sentences_of(other).at(0), sentence, place});
      ++place;
    }
  }
  return all;
}

Facts facts_of(const Page& page, const check::Signature* signature = nullptr) {
  constexpr std::size_t most_facts = 400;
  constexpr std::size_t most_mentions = 100;
  const std::vector<PageSentence> sentences = sentences_on(page, signature);
  Names names;
  for (const check::Method& method :
       signature != nullptr ? signature->methods : std::vector<check::Method>())
    names.insert(method.names.begin(), method.names.end());
  for (const PageSentence& one : sentences) add_compared_names(one.text, names);
  Facts facts;
  for (const auto& [section, text, original, place] : sentences) {
    if (place < most_sentences && facts.facts.size() < most_facts &&
        facts.mentions.size() < most_mentions) {
      read_sentence(text, section, names, facts);
      facts.sentences.back().original = original;
    } else if (section < Section::story) {
      facts.sentences.push_back({text + (place == most_sentences ? U" …" : U""), section});
    }
  }
  return facts;
}

// Nothing for a count of a form that the samples' grammars lack.
std::optional<structure::Grammar::Count> form_of(const Term& count) {
  using Join = structure::Grammar::Count::Join;
  constexpr Wide most = 100;
  const auto value = [&](const std::map<std::string, Wide>& values) {
    return count.value_with(
        [&](const std::string& name) { return values.contains(name) ? values.at(name) : 0; });
  };
  std::map<std::string, Wide> values;
  for (const std::string& name : count.names()) values[name] = 2;
  // A name may cancel out, as the N of "from line N + 2 to line N + M + 1" does.
  const std::map<std::string, Wide> all = values;
  std::erase_if(values, [&](const auto& one) {
    std::map<std::string, Wide> others = all;
    others.erase(one.first);
    return value(others) == value(all);
  });
  const Wide offset = value({});
  if (values.size() == 2) values.begin()->second = 3;
  const Wide growth = value(values) - offset;
  if (format::magnitude(offset) > most || growth < 0 || growth > most) return {};
  structure::Grammar::Count form{.offset = static_cast<int>(offset)};
  if (values.size() < 2) {
    form.factor = static_cast<int>(growth / 2);
    return values.empty() && offset < 2 ? std::nullopt : std::optional(form);
  }
  form.join = growth == 3 + 2 ? Join::plus : growth == 3 * 2 ? Join::times : Join::none;
  return values.size() == 2 && form.join != Join::none ? std::optional(form) : std::nullopt;
}

structure::StatedLayout stated_layout(const Page& page, const Facts& facts,
                                      const std::string& sample) {
  constexpr std::size_t most_counts = 4;
  constexpr std::size_t most_bytes = 20'000;
  structure::StatedLayout stated;
  for (const Mention& mention : facts.mentions) {
    for (const Count& count : mention.counts) {
      const auto form = count.of_lines && !count.last_line ? form_of(count.term) : std::nullopt;
      if (form && stated.counts.size() < most_counts &&
          std::ranges::count(stated.counts, *form) == 0)
        stated.counts.push_back(*form);
    }
  }
  std::string limits = page.calls ? page.limits.substr(0, most_bytes) : "";
  std::ranges::replace_if(limits, [](unsigned char c) { return c > 127 || !std::isalpha(c); }, ' ');
  for (const std::string_view word : check::tokens_of(limits)) stated.words.emplace(word);
  const std::string lines = check::trimmed_lines(sample);
  const std::string last = lines.substr(lines.rfind('\n') + 1);
  stated.closing_line = facts.has_end && last.size() > 1 && check::contains(page.input, last);
  return stated;
}

// The layouts of the samples, by how well they agree with the input section.
std::vector<Layout> layouts_of(const Page& page, const Facts& facts, const Strings& samples,
                               const Strings& keywords, const check::Signature* signature) {
  constexpr double less_likely = 0.04;  // for each place in the samples' own order
  constexpr double closed = 3.5;
  constexpr std::size_t most_fields = 60;
  const structure::StatedLayout stated = stated_layout(page, facts, samples[0]);
  std::vector<Layout> layouts;
  for (format::Draft& draft : format::layouts_from(samples, signature, keywords, &stated)) {
    std::optional<Layout> layout = Layout::of(std::move(draft), samples);
    if (!layout || layout->fields.size() > most_fields) continue;
    layout->score = -less_likely * static_cast<double>(layouts.size());
    for (const format::Scope& scope : layout->format.scopes) {
      const std::string closing = scope.closing.value_or("");
      // A lone number may be a last value like any other, unless the statement speaks of an end.
      if (!closing.empty() && (facts.has_end || !parse_number<int>(closing)))
        layout->score += closed;
      if (!closing.empty() && !facts.has_end && parse_number<int>(closing)) layout->score -= closed;
    }
    if (signature != nullptr) {
      name_arguments(*signature, *layout);
    } else {
      align(facts, *layout);
    }
    layouts.push_back(std::move(*layout));
  }
  std::ranges::stable_sort(layouts, std::greater(), &Layout::score);
  return layouts;
}

// The samples cannot tell the string 101 from the number, and the statement can.
std::optional<Reading> reading_of(Layout layout, const Facts& facts, const Strings& samples) {
  std::map<std::size_t, Strings> wrong_kinds;
  for (std::size_t i = 0; i < layout.fields.size(); ++i) {
    const Field& field = layout.fields[i];
    if (field.is_number && !field.sizes && field.words.kind == Cue::string &&
        field.words.aspect == Subject::Aspect::value && field.seen.low >= 0 &&
        field.words.head.empty())
      wrong_kinds[i];
  }
  for (int round = 0;; ++round) {
    for (const auto& [field, words] : wrong_kinds) {
      if (std::optional<Layout> other = layout.retyped(field, words, samples))
        layout = std::move(*other);
    }
    Layout measured = layout;
    if (!format::add_conditions(measured.draft, samples)) return {};
    Conditions conditions = conditions_on(measured, facts);
    if (conditions.wrong_kinds.empty() || round == 1)
      return write_reading(measured, conditions, facts, samples);
    wrong_kinds = std::move(conditions.wrong_kinds);
  }
}

}  // namespace

std::vector<Reading> readings_of(const Page& page, const Strings& samples, const Strings& keywords,
                                 const check::Signature* known) {
  constexpr std::size_t most_tried = 6;
  constexpr double far_behind = 5;
  constexpr std::size_t most_pairs = 300;  // of fields, which the samples' rules compare
  Strings few = format::spread_of(samples);
  if (few.empty()) return {};
  std::optional<check::Signature> signature;
  try {
    if (page.calls) signature = signature_on(page, few, known);
    for (std::string& sample : few) {
      if (signature)
        sample = check::show_arguments(check::parse_arguments(sample, signature->arity()));
    }
  } catch (const Error&) {
    return {};  // the search blames that sample when it comes to run it
  }
  const check::Signature* called = signature ? &*signature : nullptr;
  const Facts facts = facts_of(page, called);
  std::vector<Layout> layouts = layouts_of(page, facts, few, keywords, called);
  std::vector<Reading> readings;
  for (std::size_t i = 0, pairs = 0; i < std::min(layouts.size(), most_tried); ++i) {
    pairs += layouts[i].fields.size() * layouts[i].fields.size();
    if (!readings.empty() &&
        (layouts[i].score < layouts[0].score - far_behind || pairs > most_pairs))
      break;
    if (std::optional<Reading> reading = reading_of(layouts[i], facts, few))
      readings.push_back(std::move(*reading));
  }
  std::ranges::stable_sort(readings, std::greater(), &Reading::score);
  return readings;
}

Strings input_sentences(const Page& page) {
  Strings sentences;
  for (const Remark& remark : facts_of(page).sentences) {
    if (remark.section < Section::story) sentences.push_back(one_line(remark.text));
  }
  return sentences;
}

// An output has a few lines, or one for each test case, or as many as the input.
void split_joined_samples(Page& page) {
  constexpr std::size_t most_samples = 10;
  if (page.joined_samples.empty()) return;
  using Lines = std::vector<std::string_view>;
  const auto nth_number = [](std::size_t nth) {
    return [nth](const Lines& lines) {
      const Lines first = check::tokens_of(lines[0]);
      return nth < first.size() ? parse_number<std::size_t>(first[nth]).value_or(0) : 0;
    };
  };
  const std::function<std::size_t(const Lines&)> sizes[] = {
      [](const Lines&) { return 1; },
      nth_number(0),
      nth_number(1),
      [](const Lines&) { return 2; },
      [](const Lines& lines) { return lines.size() / 2; },
      [](const Lines& lines) { return (lines.size() - 1) / 2; },
      [](const Lines&) { return 3; }};
  page.joined_samples.resize(std::min(page.joined_samples.size(), most_samples));
  std::vector<Sample> best;
  double best_score = -1e9;
  for (const auto& size_of : sizes) {
    std::vector<Sample> samples;
    Strings inputs;
    for (const std::string& joined : page.joined_samples) {
      const Lines lines = check::lines_of(joined);
      const std::size_t size = lines.empty() ? 0 : size_of(lines);
      if (size == 0 || size >= lines.size()) break;
      const std::size_t cut = lines[lines.size() - size].data() - joined.data();
      samples.push_back({joined.substr(0, cut), joined.substr(cut), true});
      inputs.push_back(samples.back().input);
    }
    if (samples.size() < page.joined_samples.size()) continue;
    const std::vector<Reading> readings = readings_of(page, inputs);
    if (readings.empty() || readings[0].score <= best_score) continue;
    best = std::move(samples);
    best_score = readings[0].score;
  }
  page.samples.insert(page.samples.end(), best.begin(), best.end());
  page.joined_samples.clear();
}

}  // namespace myosu::statement
