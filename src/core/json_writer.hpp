// Appends JSON to a string. A witness can have millions of cells, so no tree is built.
#pragma once

#include <concepts>
#include <optional>
#include <ranges>

#include "core/json.hpp"

namespace myosu {

class JsonWriter {
 public:
  template <class Body>
  void object(const Body& body) {
    nest('{', body, '}');
  }
  /// A list with `write(item)` called for each item.
  void list(const auto& items, const auto& write) {
    nest(
        '[',
        [&] {
          for (const auto& item : items) write(item);
        },
        ']');
  }
  /// `name` is one of our own keys, and needs no escapes.
  JsonWriter& key(std::string_view name) {
    raw("\"");
    text_.append(name).append("\":");
    first_ = true;
    return *this;
  }
  void field(std::string_view name, const auto& content) { key(name).value(content); }

  void value(std::nullptr_t) { raw("null"); }
  void value(bool truth) { raw(truth ? "true" : "false"); }
  void value(std::integral auto number) { raw(std::to_string(number)); }
  void value(double number) { raw(json_number(number)); }
  void value(std::string_view text) { raw(json_string(text)); }
  void value(const char* text) { raw(json_string(text)); }
  void value(Player player) { raw(player == Player::a ? "\"A\"" : "\"B\""); }
  void value(Cell cell) { value(std::array{cell.row, cell.col}); }
  template <class T>
  void value(const std::optional<T>& maybe) {
    maybe ? value(*maybe) : value(nullptr);
  }
  template <std::ranges::range Items>
    requires(!std::convertible_to<Items, std::string_view>)
  void value(const Items& items) {
    list(items, [this](const auto& item) { this->value(item); });
  }
  /// Text that is JSON already.
  void raw(std::string_view json) {
    if (!first_) text_ += ',';
    first_ = false;
    text_ += json;
  }

  std::string take() { return std::move(text_); }

 private:
  void nest(char open, const auto& body, char close) {
    raw({&open, 1});
    first_ = true;
    body();
    first_ = false;
    text_ += close;
  }

  std::string text_;
  bool first_ = true;
};

/// The object whose members `body(writer)` writes.
std::string json_object(const auto& body) {
  JsonWriter out;
  out.object([&] { body(out); });
  return out.take();
}

std::string json_value(const auto& content) {
  JsonWriter out;
  out.value(content);
  return out.take();
}

}  // namespace myosu
