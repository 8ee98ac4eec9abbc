#include "check/problem/load/collections.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "core/json_writer.hpp"
#include "messages/collections.hpp"

namespace myosu::cli {
namespace {

using problems::Collection;

int print_collections(const std::vector<Collection>& collections, Phrase row,
                      const Options& options) {
  if (options.json) {
    print(json_object([&](JsonWriter& out) {
            out.key("collections").list(collections, [&](const Collection& collection) {
              out.object([&] {
                out.field("name", collection.name);
                out.field("source", collection.source);
                out.field("problems", collection.count_problems());
              });
            });
          }) +
          "\n");
    return answered;
  }
  if (collections.empty()) print(Sentence(check::text::no_collections).in(options.language) + "\n");
  for (const Collection& collection : collections) {
    print(say(row, printable(collection.name), collection.count_problems(),
              printable(collection.source))
              .in(options.language) +
          "\n");
  }
  return answered;
}

}  // namespace

int add_collection(const Options& options) {
  return print_collections({problems::add_collection(options.collection.value())},
                           check::text::collection_added, options);
}

int list_collections(const Options& options) {
  return print_collections(problems::collections(), check::text::collection_row, options);
}

// One that cannot be reached does not hold up the others.
int update_collections(const Options& options) {
  const std::vector<Collection> chosen =
      options.collection ? std::vector{problems::collection_named(*options.collection)}
                         : problems::collections();
  std::vector<Collection> updated;
  for (const Collection& collection : chosen) {
    try {
      update_collection(collection, options.collection.value_or(""));
      updated.push_back(collection);
    } catch (const Error& error) {
      print_error(to_sentence(error), options.language);
    }
  }
  if (options.json || chosen.empty() || !updated.empty())
    print_collections(options.json ? chosen : updated, check::text::collection_row, options);
  return updated.size() == chosen.size() ? answered : bad_input;
}

int remove_collection(const Options& options) {
  const Collection collection = problems::collection_named(options.collection.value());
  problems::remove_collection(collection);
  return print_collections(
      {collection},
      collection.cloned ? check::text::collection_removed : check::text::collection_forgotten,
      options);
}

}  // namespace myosu::cli
