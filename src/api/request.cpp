#include "api/request.hpp"

#include "api/api.hpp"
#include "core/seed.hpp"

namespace myosu::api {
namespace {

class Options {
 public:
  explicit Options(const Json& json) : json_(json) {}

  [[nodiscard]] std::optional<std::string> text(std::string_view key) const {
    return get<std::string>(key, msg::a_string);
  }
  [[nodiscard]] std::optional<int> number(std::string_view key, int low, int high) const {
    const auto value = get<std::int64_t>(key, msg::a_whole_number);
    if (value && (*value < low || *value > high))
      fail(say(msg::out_of_range, key, low, high, *value));
    return value;
  }
  [[nodiscard]] RuleFlags rules() const {
    return {text("rules"),
            number("bends", 0, INT32_MAX),
            get<bool>("margin", msg::a_boolean),
            get<bool>("gravity", msg::a_boolean),
            text("shift"),
            list("groups", to_groups)};
  }
  [[nodiscard]] bool flag(std::string_view key) const {
    return get<bool>(key, msg::a_boolean).value_or(false);
  }
  template <class List>
  [[nodiscard]] std::optional<List> list(std::string_view key, List (*read)(const Json&)) const {
    const Json* value = json_.find(key);
    return value == nullptr ? std::nullopt : std::optional(read(*value));
  }
  [[nodiscard]] Limits limits() const {
    Limits limits{.memory_mib = number("memory", 1, 1 << 24)};
    if (const Json* seconds = json_.find("timeLimit")) {
      limits.seconds = seconds->is<double>() ? std::get<double>(seconds->data)
                                             : *number("timeLimit", 1, INT32_MAX);
    }
    return limits;
  }
  // As text, because a JavaScript number cannot hold every seed.
  [[nodiscard]] std::uint64_t seed() const { return seed_of_text(text("seed").value_or("1")); }

 private:
  template <class Kind>
  [[nodiscard]] std::optional<Kind> get(std::string_view key, Phrase kind) const {
    const Json* value = json_.find(key);
    if (value == nullptr) return {};
    if (!value->is<Kind>()) fail(say(msg::bad_option, key, kind));
    return std::get<Kind>(value->data);
  }

  const Json& json_;
};

std::string generated(const Game& game, const Options& options, const Limits& limits) {
  Order order{.rules = options.rules(),
              .faces = options.number("faces", 1, 1800),
              .difficulty = options.text("difficulty"),
              .reshuffle = options.text("reshuffle"),
              .layout = options.text("layout"),
              .names = options.list("names", to_names),
              .closest = options.flag("closest"),
              .dealer = options.number("dealer", 1, INT32_MAX),
              .limits = limits};
  if (const auto size = options.text("size")) order.size = parse_size(*size);
  JsonWriter out;
  const int count = options.number("count", 0, 1'000'000).value_or(1);
  std::optional<Positions> packed = pack(game, order, options.seed(), count);
  out.list(std::views::iota(0, count), [&](int index) {
    const auto position =
        packed ? std::move(packed->at(index)) : generate(game, order, options.seed(), index);
    out.object([&] { position->write(out); });
  });
  return out.take();
}

bool report(const Request& request, const Progress& progress) {
  return !request.on_progress || request.on_progress(json_object([&](JsonWriter& out) {
    out.field("seconds", progress.seconds);
    write_progress(progress, out);
  }));
}

std::string dispatch(const Request& request, const Json& json, Language language) {
  if (request.command == "games") return list_games(language);
  const Options options(json);
  const Game& game = game_named(request.game);
  Limits limits = options.limits();
  if (request.on_progress)
    limits.on_progress = [&](const Progress& progress) { return report(request, progress); };
  if (request.command == "generate") return generated(game, options, limits);

  check_flags(game, options.rules());
  Scanner in(request.input);
  const auto position = game.read(in, options.rules());
  if (Budget budget(limits); request.command == "solve") return solve(game, *position, budget).json;
  if (request.command == "format") return json_value(position->judge_input());
  try {
    if (request.command == "hint") return hint(game, *position, limits).first;
    if (request.command == "explain")
      return explain(game, position->explain(limits), language).json;
  } catch (const GaveUp& reason) {
    return unanswered(game, reason).json;
  }
  return json_object([&](JsonWriter& out) {
    if (request.command == "moves") {
      playable(game, *position).moves(out);
    } else if (request.command == "play") {
      playable(game, *position).play(json.at("move"), out);
    } else {
      position->write(out);
    }
  });
}

std::string with_errors_as_json(const Request& request,
                                const std::function<std::string(const Json&, Language)>& command) {
  Language language = Language::english;
  Sentence problem;
  try {
    Scanner in(request.options);
    const Json options = read_json(in);
    const std::string code = Options(options).text("lang").value_or("en");
    if (code != "en" && code != "ko") fail(say(msg::bad_option, "lang", R"("en" | "ko")"));
    if (code == "ko") language = Language::korean;
    return command(options, language);
  } catch (const Error& error) {
    problem = to_sentence(error);
  } catch (const std::bad_alloc&) {
    problem = msg::out_of_memory;
  }
  return json_object([&](JsonWriter& out) { out.field("error", problem.in(language)); });
}

}  // namespace

std::string respond(const Request& request) {
  return with_errors_as_json(request, std::bind_front(dispatch, std::cref(request)));
}

std::string Stepper::respond(const Request& request) {
  request_ = &request;
  return with_errors_as_json(request, [&](const Json& json, Language language) {
    const Options options(json);
    if (!tour_.step_at || game_ != request.game || input_ != request.input) {
      tour_ = {};
      game_ = request.game;
      input_ = request.input;
      Scanner in(input_);
      position_ = game_named(game_).read(in, {});
      Limits limits = options.limits();
      limits.on_progress = [this](const Progress& progress) { return report(*request_, progress); };
      tour_ = position_->tour(limits);
    }
    return json_object([&](JsonWriter& out) {
      if (request.command == "tour") {
        out.key("answer").raw(tour_.answer);
        out.field("count", tour_.count);
        return;
      }
      const render::Step step =
          tour_.step_at(options.number("step", 0, static_cast<int>(tour_.count) - 1).value_or(0));
      out.field("caption", step.caption.in(language));
      out.field("svg", to_svg(step, language));
      out.field("focus", centre_of_interest(step));
    });
  });
}

}  // namespace myosu::api
