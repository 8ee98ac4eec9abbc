#include "check/spec/shrink/passes.hpp"

#include <map>
#include <memory>

#include "check/spec/generate/builder.hpp"
#include "check/spec/model/input.hpp"
#include "check/spec/shrink/edits.hpp"

namespace myosu::format {
namespace {

using check::Steps;

// An input, and the inputs that edits of it lead to once the builder has made them legal.
class Editor {
 public:
  using Edit = std::function<void(const Format&, Data&)>;

  Editor(const Format& format, const std::string& input) : format(format) {
    auto read = read_input(format, input);
    data_ = std::make_shared<Data>(
        std::holds_alternative<Data>(read) ? std::move(std::get<Data>(read)) : Data{});
  }

  [[nodiscard]] std::vector<Data*> slots(int id) const {
    return data_->items.empty() ? std::vector<Data*>() : slots_of(format, *data_, id);
  }
  [[nodiscard]] std::string after(const Edit& edit) const {
    if (data_->items.empty()) return {};
    Data model = *data_;
    edit(format, model);
    Random random(1);
    const Style style{.sizes = Style::Sizes::smallest,
                      .value_reach = 1,
                      .distribution = Distribution::simplest,
                      .model = &model};
    return build_case(format, style, random, 1).value_or("");
  }
  void add(Steps& steps, Edit edit) const {
    steps.emplace_back([*this, edit = std::move(edit)] { return after(edit); });
  }

  const Format& format;

 private:
  std::shared_ptr<Data> data_;
};

constexpr std::size_t most_slots = 200;  // of one variable, in a pass that takes them one by one

bool is_value(const Variable& variable) { return variable.inner == none && !variable.sizes; }
std::int64_t simplest_of(const Variable& variable) {
  return static_cast<std::int64_t>(variable.bounds.nearest(0));
}

// Lists of one length lose the same rows, and indices keep pointing at the rows that stay.
Steps fewer_rows(const Editor& editor) {
  Steps steps;
  for (const int counter : counters_of(editor.format)) {
    const std::vector<Data*> slots = editor.slots(counter);
    const bool indexed =
        std::ranges::count(editor.format.variables, counter, &Variable::indexes) > 0;
    for (std::size_t nth = 0; nth < std::min(slots.size(), most_slots); ++nth) {
      check::for_each_chunk(
          std::max<std::int64_t>(slots[nth]->number, 0), [&](std::int64_t from, std::int64_t to) {
            editor.add(steps, [=](const Format& format, Data& input) {
              drop_rows(format, counter, slots_of(format, input, counter)[nth], from, to);
            });
            if (!indexed) return;
            editor.add(steps, [=](const Format& format, Data& input) {
              Data* slot = slots_of(format, input, counter)[nth];
              drop_rows(format, counter, slot, from, to, false);
              renumber(format, counter, slot);
            });
          });
    }
  }
  return steps;
}

// Two neighbours in a list become one, and the list's sum stays.
Steps merged_rows(const Editor& editor) {
  Steps steps;
  const Format& own = editor.format;
  for (const int counter : counters_of(own)) {
    for (int id = counter; id < std::ssize(own.variables) && own.variables[counter].scope == 0;
         ++id) {
      const Variable& variable = own.variables[id];
      const Scope& scope = own.scopes[variable.scope];
      if (!is_value(variable) || !variable.options.empty() || variable.indexes != none ||
          variable.choice != none || scope.parent != 0 || scope.count != Expression::of(counter))
        continue;
      const std::size_t rows = editor.slots(id).size();
      for (std::int64_t row = 0; row + 1 < static_cast<std::int64_t>(rows) && rows <= most_slots;
           ++row) {
        editor.add(steps, [=](const Format& format, Data& input) {
          const std::vector<Data*> slots = slots_of(format, input, id);
          slots[row + 1]->number = static_cast<std::int64_t>(format.variables[id].bounds.nearest(
              Wide{slots[row]->number} + slots[row + 1]->number));
          drop_rows(format, counter, slots_of(format, input, counter)[0], row, row + 1);
        });
      }
    }
  }
  return steps;
}

// Equal values stay equal, and the order of unequal ones stays.
Steps ranked_values(const Editor& editor) {
  Steps steps;
  const std::vector<Variable>& variables = editor.format.variables;
  for (int id = 0; id < std::ssize(variables); ++id) {
    if (!is_value(variables[id])) continue;
    editor.add(steps, [id](const Format& format, Data& input) {
      std::map<std::int64_t, std::int64_t> ranks;
      const std::vector<Data*> slots = slots_of(format, input, id);
      for (const Data* slot : slots) ranks[slot->number];
      const Variable& variable = format.variables[id];
      std::size_t rank = 0;
      for (auto& [value, small] : ranks) {
        small = variable.options.empty()
                    ? std::min(value, simplest_of(variable) + static_cast<std::int64_t>(rank))
                    : variable.options[rank];
        ++rank;
      }
      for (Data* slot : slots) slot->number = ranks[slot->number];
    });
  }
  return steps;
}

// Sizes stay. Stretches of a list become its simplest value, and all numbers shrink together.
Steps plainer_lists(const Editor& editor) {
  Steps steps;
  for (const std::int64_t divisor : {1000, 10, 2}) {
    editor.add(steps, [divisor](const Format& format, Data& input) {
      for (int id = 0; id < std::ssize(format.variables); ++id) {
        if (!is_value(format.variables[id]) || !format.variables[id].options.empty() ||
            format.variables[id].indexes != none)
          continue;
        for (Data* slot : slots_of(format, input, id)) slot->number /= divisor;
      }
    });
  }
  for (int id = 0; id < std::ssize(editor.format.variables); ++id) {
    if (!is_value(editor.format.variables[id])) continue;
    check::for_each_chunk(editor.slots(id).size(), [&](std::size_t from, std::size_t to) {
      editor.add(steps, [=](const Format& format, Data& input) {
        const std::vector<Data*> slots = slots_of(format, input, id);
        for (std::size_t i = from; i < to; ++i)
          slots[i]->number = simplest_of(format.variables[id]);
      });
    });
  }
  return steps;
}

// One number comes closer to 0, alone or with all that equal it.
Steps lower_values(const Editor& editor) {
  Steps steps;
  const std::vector<Variable>& variables = editor.format.variables;
  for (int id = 0; id < std::ssize(variables); ++id) {
    if (variables[id].inner != none) continue;
    const std::vector<Data*> slots = editor.slots(id);
    for (std::size_t nth = 0; nth < slots.size() && slots.size() <= most_slots; ++nth) {
      const std::int64_t value = slots[nth]->number;
      const Wide excess = Wide{value} - simplest_of(variables[id]);
      std::vector<Wide> cuts{excess - excess / 1000, excess - excess / 10};
      for (Wide cut = excess / 2; cut != 0; cut /= 4) cuts.push_back(cut);
      cuts.push_back(excess > 0 ? 1 : excess < 0 ? -1 : 0);
      for (const Wide cut : cuts) {
        if (cut == 0) continue;
        const auto lower = static_cast<std::int64_t>(value - cut);
        editor.add(steps, [=](const Format& format, Data& input) {
          slots_of(format, input, id)[nth]->number = lower;
        });
        editor.add(steps, [=](const Format& format, Data& input) {
          for (int other = 0; other < std::ssize(format.variables); ++other) {
            const Variable& variable = format.variables[other];
            if (!is_value(variable) || variable.kind != format.variables[id].kind) continue;
            for (Data* slot : slots_of(format, input, other))
              slot->number = slot->number == value ? lower : slot->number;
          }
        });
      }
    }
  }
  return steps;
}

}  // namespace

std::vector<check::Pass> shrinking_passes(const Format& format) {
  const auto pass = [&format](std::string_view name, Steps (*steps)(const Editor&)) {
    return check::Pass{
        name, [&format, steps](const std::string& input) { return steps(Editor(format, input)); }};
  };
  return {pass("fewer rows", fewer_rows), pass("merged rows", merged_rows),
          pass("ranked values", ranked_values), pass("plainer lists", plainer_lists),
          pass("lower values", lower_values)};
}

check::Family scaled_family(const Format& format, const std::string& input, bool sizes) {
  return [editor = Editor(format, input), sizes](double fraction) {
    return editor.after([&](const Format& own, Data& model) {
      for (int id = 0; id < std::ssize(own.variables); ++id) {
        const Variable& variable = own.variables[id];
        if (variable.sizes != sizes || !variable.options.empty() ||
            variable.kind == Variable::Kind::choice)
          continue;
        for (Data* slot : slots_of(own, model, id))
          slot->number = static_cast<std::int64_t>(static_cast<double>(slot->number) *
                                                   std::min(fraction, 0.999999));
      }
    });
  };
}

}  // namespace myosu::format
