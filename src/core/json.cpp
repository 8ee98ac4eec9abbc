#include "core/json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

namespace myosu {
namespace {

constexpr std::size_t most_depth = 64;

// The quotes that statements and editors put around a string. Any of a kind closes any other.
enum class Quote : std::uint8_t { none, plain, single, curly };

Quote quote_of(char32_t c) {
  if (c == '"') return Quote::plain;
  if (c == '\'' || c == U'‘' || c == U'’') return Quote::single;
  return c == U'“' || c == U'”' ? Quote::curly : Quote::none;
}

// Hands the parser the scanner's text byte by byte, and notes where each token starts.
class Feed {
 public:
  Feed(Scanner& in, bool any_quotes) : in_(in), any_quotes_(any_quotes) {}

  bool done() { return pending_.empty() && in_.peek() == Scanner::end; }
  char front() {
    if (!pending_.empty()) return pending_[0];
    const char32_t character = in_.peek();
    if (delimits(character)) return '"';
    return character < 0x80 ? static_cast<char>(character) : to_utf8(character)[0];
  }
  void pop() {
    if (!pending_.empty()) {
      pending_.erase(0, 1);
      return;
    }
    last_ = in_.place();
    const char32_t c = in_.take();
    if (delimits(c)) {
      open_ = open_ == Quote::none ? quote_of(c) : Quote::none;
    } else if (c >= 0x80) {
      pending_ = to_utf8(c).substr(1);
    }
    escaped_ = c == '\\' && !escaped_;
    if (between_tokens_ && c != ' ' && c != '\n' && c != ',' && c != ':' && c != ']' && c != '}') {
      between_tokens_ = false;
      token_ = last_;
    }
  }
  Place finish_token() {
    between_tokens_ = true;
    return token_;
  }
  [[nodiscard]] Place last() const { return last_; }

 private:
  [[nodiscard]] bool delimits(char32_t c) const {
    if (!any_quotes_ || escaped_ || quote_of(c) == Quote::none) return false;
    return open_ == Quote::none || open_ == quote_of(c) || c == '"';
  }

  Scanner& in_;
  bool any_quotes_;
  Quote open_ = Quote::none;
  bool escaped_ = false;
  std::string pending_;  // the rest of a character of several bytes
  bool between_tokens_ = true;
  Place token_;
  Place last_;
};

struct FeedIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = char;

  Feed* feed;
  char operator*() const { return feed->front(); }
  FeedIterator& operator++() {
    feed->pop();
    return *this;
  }
  bool operator==(const FeedIterator& /*end*/) const { return feed->done(); }
};

// Receives the parser's events.
class Builder {
 public:
  Builder(Scanner& in, const JsonShape& shape) : feed_(in, shape.any_quotes), shape_(shape) {}

  Json read() {
    nlohmann::json::sax_parse(FeedIterator{&feed_}, FeedIterator{&feed_}, this,
                              nlohmann::json::input_format_t::json, /*strict=*/false);
    return std::move(root_);
  }

  bool null() { return leaf(nullptr); }
  bool boolean(bool value) { return leaf(value); }
  bool number_integer(std::int64_t value) { return leaf(value); }
  bool number_unsigned(std::uint64_t value) {
    return value > INT64_MAX ? leaf(static_cast<double>(value))
                             : leaf(static_cast<std::int64_t>(value));
  }
  bool number_float(double value, const std::string& /*text*/) { return leaf(value); }
  bool string(std::string& value) { return leaf(std::move(value)); }
  static bool binary(nlohmann::json::binary_t& /*value*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(Json::Object{}); }
  bool start_array(std::size_t /*size*/) { return open(std::exchange(spare_, {})); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(std::string& name) {
    const Place place = feed_.finish_token();
    if (open_.size() == 1) {
      dropping_ = !shape_.keys.empty() && std::ranges::count(shape_.keys, name) == 0;
      streaming_ = shape_.on_item && name == shape_.streamed_key;
      if (!shape_.keys.empty() && open_[0].find(name) != nullptr) {
        fail(place, say(msg::repeated_key, name));
      }
    }
    if (!dropping_) std::get<Json::Object>(open_.back().data).push_back({std::move(name), Json{}});
    return true;
  }

  bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                   const nlohmann::json::exception& error) {
    std::string_view cause = error.what();  // "[id] its own place - the cause; last read: ..."
    const std::size_t dash = cause.find(" - ");
    cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find("] ") + 2);
    cause = cause.substr(0, std::min<std::size_t>(cause.find("; last read"), 120));
    fail(feed_.last(), say(msg::bad_json, printable(cause)));
  }

 private:
  template <class Value>
  bool leaf(Value&& value) {
    return add({std::forward<Value>(value), feed_.finish_token()});
  }
  template <class Container>
  bool open(Container empty) {
    const Place place = feed_.finish_token();
    if (open_.size() == most_depth) fail(place, say(msg::json_too_deep, most_depth));
    empty.reserve(4);
    open_.push_back({std::move(empty), place});
    return true;
  }
  bool close() {
    Json done = std::move(open_.back());
    open_.pop_back();
    return add(std::move(done));
  }
  bool add(Json&& value) {
    if (open_.empty()) {
      root_ = std::move(value);
      return true;
    }
    if (dropping_) return true;
    if (++values_ > shape_.most_values) fail(value.place, msg::json_too_big);
    if (auto* object = std::get_if<Json::Object>(&open_.back().data)) {
      object->back().value = std::move(value);
    } else if (streaming_ && open_.size() == 2) {
      shape_.on_item(value);
      values_ = 0;
      if (auto* list = std::get_if<Json::List>(&value.data)) (spare_ = std::move(*list)).clear();
    } else {
      std::get<Json::List>(open_.back().data).push_back(std::move(value));
    }
    return true;
  }

  Feed feed_;
  const JsonShape& shape_;
  std::vector<Json> open_;
  Json::List spare_;  // a streamed item's memory serves the next
  Json root_;
  std::size_t values_ = 0;
  bool dropping_ = false;
  bool streaming_ = false;
};

Json read_values(Scanner& in, std::size_t most_values) {
  in.skip_blank_lines();
  Json arguments{Json::List{}, in.place()};
  auto& list = std::get<Json::List>(arguments.data);
  while (in.peek() != Scanner::end) {
    if (list.size() == most_depth) in.fail_expecting(msg::end_of_input);
    list.push_back(Builder(in, {.most_values = most_values, .any_quotes = true}).read());
    if (in.skip_blank_lines() == ',') in.take();
    in.skip_blank_lines();
  }
  return arguments;
}

template <class Kind>
const Kind& get(const Json& json, Phrase what) {
  if (!json.is<Kind>()) json.fail_expecting(what);
  return std::get<Kind>(json.data);
}

}  // namespace

void Json::fail_expecting(const Sentence& what) const {
  constexpr std::array<Phrase, 7> kinds{{{"null", "null"},
                                         msg::a_boolean,
                                         msg::a_whole_number,
                                         msg::a_fraction,
                                         msg::a_string,
                                         msg::list_of,
                                         msg::an_object}};
  const bool short_text = is<std::string>() && text().size() <= 32;
  fail(place, say(msg::expected, what,
                  short_text ? printable(json_string(text()))
                             : say(kinds.at(data.index()), is<List>() ? list().size() : 0)));
}

bool Json::boolean() const { return get<bool>(*this, msg::a_boolean); }
const std::string& Json::text() const { return get<std::string>(*this, msg::a_string); }
const Json::List& Json::list() const { return get<List>(*this, msg::a_list); }

const Json::List& Json::list(std::size_t size, Phrase what) const {
  if (get<List>(*this, what).size() != size) fail_expecting(what);
  return list();
}

int Json::number(Phrase what, int low, int high) const {
  const std::int64_t value = get<std::int64_t>(*this, msg::a_whole_number);
  if (value < low || value > high) fail(place, say(msg::out_of_range, what, low, high, value));
  return static_cast<int>(value);
}

Cell Json::cell() const {
  constexpr int far = 1'000'000'000;
  const List& pair = list(2, msg::a_cell);
  return {pair[0].number(msg::a_cell, -far, far), pair[1].number(msg::a_cell, -far, far)};
}

const Json* Json::find(std::string_view key) const {
  for (const auto& [name, value] : get<Object>(*this, msg::an_object)) {
    if (name == key) return &value;
  }
  return nullptr;
}

const Json& Json::at(std::string_view key) const {
  const Json* value = find(key);
  if (value == nullptr) fail(place, say(msg::missing_key, key));
  return *value;
}

Json read_json(Scanner& in, const JsonShape& shape) {
  Json value = Builder(in, shape).read();
  in.expect_end();
  return value;
}

Json read_arguments(Scanner& in, std::span<const std::string_view> names, std::size_t most_values) {
  Json arguments = read_values(in, most_values);
  auto& list = std::get<Json::List>(arguments.data);
  if (list.size() == names.size() + 1 && !list.back().is<Json::List>()) list.pop_back();
  if (list.size() != names.size()) {
    fail(list.size() > names.size() ? list[names.size()].place : in.place(),
         say(msg::argument_count, names.size(),
             join({names.begin(), names.end()}, ", ", names.size()), list.size()));
  }
  Json::Object object;
  for (std::size_t i = 0; i < list.size(); ++i)
    object.push_back({std::string(names[i]), std::move(list[i])});
  return {std::move(object), arguments.place};
}

std::string json_string(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string json_number(double number) { return nlohmann::json(number).dump(); }

}  // namespace myosu
