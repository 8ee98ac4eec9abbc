// LeetCode speaks of nodes and calls. This says the same of the lists that stand for them.
#pragma once

#include "check/input/signature.hpp"
#include "check/statement/facts/facts.hpp"

namespace myosu::statement {

/// What a design's number of calls is named.
inline constexpr std::string_view call_count = "callCount";

class Paraphraser {
 public:
  explicit Paraphraser(const check::Signature& signature);

  /// Empty if the sentence is to be read as it stands.
  [[nodiscard]] Strings sentences_for(const std::string& sentence, Section section);

 private:
  struct Nodes {
    std::string name;
    std::string list;  ///< as a sentence would write one tree or list of it
    bool is_tree = false;
  };

  /// `before` + the list + `after`, for each argument that `words` may refer to.
  [[nodiscard]] Strings for_each(const std::string& words, const std::string& before,
                                 const std::string& after) const;
  Strings of_calls(const std::string& sentence);
  Strings of_multiple(const std::string& sentence);
  [[nodiscard]] Strings of_order(const std::string& sentence) const;

  std::vector<Nodes> nodes_;
  Strings arguments_;
  bool lacks_call_count_;
  /// As in `nums.length = 3 × n`, where no argument is named n.
  struct Multiple {
    std::string length, factor, name;
  } multiple_;
};

}  // namespace myosu::statement
