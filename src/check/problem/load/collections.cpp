#include "check/problem/load/collections.hpp"

#include <algorithm>
#include <map>
#include <regex>
#include <set>

#include "check/problem/load/git_clone.hpp"
#include "core/json_writer.hpp"
#include "core/target.hpp"
#include "messages/check.hpp"
#include "messages/collections.hpp"

namespace myosu::problems {
namespace {

namespace fs = std::filesystem;

constexpr int list_version = 1;

Path list_folder() { return users_folder("XDG_DATA_HOME", ".local/share", "collections"); }
// Each has a file of its own, so that two commands at once cannot lose an entry.
Path entry_of(const Collection& collection) { return list_folder() / (collection.name + ".json"); }

std::set<Path> folders_in(const Path& folder) {
  std::set<Path> folders;
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable)) {
    if (entry.is_directory(unreadable) && !entry.path().filename().string().starts_with('.'))
      folders.insert(entry);
  }
  return folders;
}

bool is_problem(const Path& folder) {
  std::error_code unreadable;
  return std::any_of(fs::directory_iterator(folder, unreadable), {}, [](const Path& file) {
    const std::string name = file.filename().string();
    return name.starts_with("correct") || name == "metadata.yaml" || name.ends_with(".in");
  });
}

std::size_t count_problems_in(const Path& folder, int depth) {
  std::size_t count = 0;
  for (const Path& inner : folders_in(folder))
    count += is_problem(inner) ? 1 : depth > 0 ? count_problems_in(inner, depth - 1) : 0;
  return count;
}

// What was added may be a repository, its `testcase` folder, or the folder of one judge.
Path above_sites(const Path& root) {
  return fs::is_directory(root / "testcase") ? root / "testcase" : root;
}
std::set<Path> sites_in(const Path& root) {
  std::set<Path> sites = folders_in(above_sites(root));
  return std::ranges::any_of(sites, is_problem) ? std::set{root} : sites;
}

std::string unused_name(std::string source) {
  while (source.ends_with('/')) source.pop_back();
  if (source.ends_with(".git")) source.resize(source.size() - 4);
  std::string stem = source.substr(source.find_last_of(on_windows ? "/\\:" : "/:") + 1);
  stem.erase(0, stem.find_first_not_of(".-"));
  if (stem.empty()) stem = "problems";
  std::string name = stem;
  for (int n = 2; fs::exists(entry_of({name})) || fs::exists(Collection{name, "", true}.folder());
       ++n)
    name = stem + "-" + std::to_string(n);
  return name;
}

// `typed` may be its URL with a login.
GitClone clone_of(const Collection& collection, const std::string& typed = "") {
  const GitUrl url(typed);
  return {collection.folder(), url.clean == collection.source ? url : GitUrl(collection.source)};
}

void write_entry(const Collection& collection) {
  make_folder(list_folder());
  replace_file(entry_of(collection), json_object([&](JsonWriter& out) {
                 out.field("version", list_version);
                 out.field("source", collection.source);
                 out.field("cloned", collection.cloned);
               }));
}

// An entry of version 1 may hold the URL as it was typed. The entry is cleaned last, so that a
// failure is tried again.
void forget_secret(Collection& collection) {
  const std::string typed = collection.source;
  if (collection.cloned) collection.source = GitUrl(typed).clean;
  if (collection.source == typed) return;
  clone_of(collection).forget(typed);
  write_entry(collection);
}

// `check` itself reads a problem's files, and would show what such a link leads to.
void require_links_inside(const Path& problem, const Path& clone) {
  const Path root = fs::canonical(clone);
  std::vector<Path> paths{problem};
  for (std::set<Path> seen; !paths.empty();) {
    const Path path = std::move(paths.back());
    paths.pop_back();
    std::error_code broken;
    const Path real = fs::canonical(path, broken);
    if (broken) continue;
    if (!lies_in(real, root)) fail(say(check::text::link_leaves_clone, printable(path.string())));
    if (fs::is_directory(real) && seen.insert(real).second)
      paths.insert(paths.end(), fs::directory_iterator(path), {});
  }
}

}  // namespace

Path Collection::folder() const { return cloned ? list_folder() / "clones" / name : Path(source); }

std::size_t Collection::count_problems() const {
  constexpr int deepest = 5;  // as in koi/2019/2/high/3
  return count_problems_in(above_sites(folder()), deepest);
}

std::vector<Collection> collections() {
  std::vector<Collection> all;
  std::error_code none;
  for (const Path& file : std::set<Path>(fs::directory_iterator(list_folder(), none), {})) {
    if (file.extension() != ".json") continue;
    bool newer = false;
    try {
      Scanner in(open_input(file));
      const Json entry = read_json(in);
      newer = entry.at("version").number({}, 1, INT32_MAX) > list_version;
      if (!newer)
        all.push_back(
            {file.stem().string(), entry.at("source").text(), entry.at("cloned").boolean()});
    } catch (const Error& error) {
      fail(say(check::text::in_file, printable(file.string()), to_sentence(error)));
    }
    if (newer) fail(say(check::text::newer_collection, printable(file.string())));
  }
  for (Collection& collection : all) forget_secret(collection);
  return all;
}

Collection collection_named(const std::string& name_or_source) {
  const Path folder = real_path(name_or_source);
  const std::string source = folder.empty() ? GitUrl(name_or_source).clean : folder.string();
  const std::vector<Collection> all = collections();
  auto found = std::ranges::find(all, name_or_source, &Collection::name);
  if (found == all.end()) found = std::ranges::find(all, source, &Collection::source);
  if (found == all.end())
    fail(say(check::text::unknown_collection, printable(GitUrl(name_or_source).clean)));
  return *found;
}

Collection add_collection(const std::string& source) {
  if (list_folder().empty()) fail(check::text::no_data_folder);
  std::error_code too_long;
  const bool in_place = fs::is_directory(source, too_long);
  Collection collection{"", in_place ? fs::canonical(source).string() : GitUrl(source).clean,
                        !in_place};
  const std::string shown = printable(in_place ? source : collection.source);
  if (!in_place && !check::contains(collection.source, ":"))
    fail(say(check::text::no_collection_here, shown));
  for (const Collection& known : collections()) {
    if (known.source == collection.source) return known;
  }
  collection.name = unused_name(collection.source);
  update_collection(collection, source);
  if (collection.count_problems() == 0) {
    if (collection.cloned) remove_tree(collection.folder());
    fail(say(check::text::no_problems_in, shown));
  }
  write_entry(collection);
  return collection;
}

void update_collection(const Collection& collection, const std::string& typed) {
  if (collection.cloned) clone_of(collection, typed).update();
}

void remove_collection(const Collection& collection) {
  if (collection.cloned) clone_of(collection).remove();
  fs::remove(entry_of(collection));
}

std::optional<ProblemId> parse_problem_id(std::string_view text) {
  constexpr std::size_t longest = 500;
  if (text.size() > longest) return {};
  const std::string rest(text.substr(0, text.find_first_of("?#")));
  const std::string scheme = R"((?:https?://)?(?:[\w-]+\.)*)";
  const std::string path = R"(([\w-]+)/([\w-]+(?:/[\w-]+)*)/?)";
  const std::string at_testcase = scheme + R"(testcase\.ac/problems/)";
  for (const auto& [site, pattern] :
       {std::pair<std::string, std::string>("", R"(()(\d+))"),
        {"boj",
         scheme + R"((?:acmicpc\.net/(?:problem|submit)|boj\.kr|icpc\.me|noj\.am)/()(\d+)/?)"},
        {"programmers", scheme + R"(programmers\.co\.kr/.*lessons/()(\d+)/?)"},
        {"", at_testcase + R"(()(\d+)/?)"},
        {"", at_testcase + path},
        {"", path},
        {"", R"((?:https?://)?(?:www\.)?([\w-]+)(?:\.[\w-]+)+/(?:.*/)?([\w-]+)/?)"}}) {
    if (std::smatch match; std::regex_match(rest, match, std::regex(pattern)))
      return ProblemId{site + match.str(1), match[2]};
  }
  return {};
}

Path linked_folder(const Path& path) {
  constexpr std::uintmax_t longest = 200;
  std::error_code absent;
  if (!fs::is_regular_file(path, absent) || fs::file_size(path, absent) > longest) return path;
  const std::string target = read_file(path);
  if (!target.starts_with("../") || target.find_first_of("\n:") != target.npos) return path;
  const Path folder = (path.parent_path() / target).lexically_normal();
  return fs::is_directory(folder, absent) ? folder : path;
}

Path find_problem(const std::string& text) {
  const std::optional<ProblemId> id = parse_problem_id(text);
  if (!id) fail(say(check::text::no_such_problem, printable(text)));
  std::map<std::string, Path> by_site;
  for (const Collection& collection : collections()) {
    for (const Path& site : sites_in(collection.folder())) {
      const Path problem = linked_folder(site / id->number);
      if ((!id->site.empty() && site.filename() != id->site) || !is_problem(problem) ||
          (problem != site / id->number && !lies_in(problem, site.lexically_normal())))
        continue;
      if (by_site.emplace(site.filename().string(), problem).second && collection.cloned)
        require_links_inside(problem, collection.folder());
    }
  }
  if (by_site.empty()) fail(say(check::text::unknown_number, printable(text)));
  if (by_site.size() == 1) return by_site.begin()->second;
  std::vector<Sentence> choices;
  for (const auto& [site, folder] : by_site)
    choices.emplace_back(printable((Path(site) / id->number).string()));
  fail(say(check::text::ambiguous_number, id->number, join(choices, ", ", choices.size())));
}

}  // namespace myosu::problems
