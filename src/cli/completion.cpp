#include "cli/completion.hpp"

#include "check/input/text.hpp"

namespace myosu::cli {
namespace {

// Arms of a `case` on "COMMANDS:PREVIOUS WORD", which bash and zsh read alike.
void add_arms(const Completions& command, const std::string& path, std::string& arms) {
  std::string flags;
  std::string words = command.words;
  for (const Completions& inner : command.commands) {
    add_arms(inner, path + "/" + inner.name, arms);
    words += inner.name + " ";
  }
  for (const Completions::Option& option : command.options) {
    flags += "--" + option.name + " ";
    if (option.takes_value)
      arms += "    " + path + ":--" + option.name + ") offers='" + option.words + "' ;;\n";
  }
  arms += "    " + path + ":*) offers='" + words + "' flags='" + flags + "' ;;\n";
}

void add_paths(const Completions& command, const std::string& path, std::string& paths) {
  for (const Completions& inner : command.commands) {
    paths += (paths.empty() ? "" : "|") + path + "/" + inner.name;
    add_paths(inner, path + "/" + inner.name, paths);
  }
}

// Sets `offers` from the words before the cursor, the one before it and the one at it.
std::string choose_offers(const Completions& root, const std::string& earlier,
                          const std::string& previous, const std::string& current) {
  std::string paths;
  std::string arms;
  add_paths(root, root.name, paths);
  add_arms(root, root.name, arms);
  return "  local at=myosu word offers='' flags=''\n  for word in " + earlier +
         "; do\n    case $at/$word in " + paths +
         ") at=$at/$word ;; esac\n  done\n  case $at:" + previous + " in\n" + arms +
         "  esac\n  case " + current + " in -*) offers=$flags ;; esac\n";
}

std::string fish_quoted(std::string text) {
  check::replace_all(text, "\\", "\\\\");
  check::replace_all(text, "'", "\\'");
  return "'" + text + "'";
}

// `inside` is fish's condition that the command has been typed.
void add_fish_lines(const Completions& command, const std::string& inside, std::string& script) {
  std::string names;
  for (const Completions& inner : command.commands) names += " " + inner.name;
  const std::string start =
      "complete -c myosu -n " +
      fish_quoted(inside + (names.empty() ? "" : "; and not __fish_seen_subcommand_from" + names));
  if (!command.words.empty()) script += start + " -a " + fish_quoted(command.words) + "\n";
  for (const Completions::Option& option : command.options) {
    script += start + " -l " + option.name +
              (!option.words.empty() ? " -x -a " + fish_quoted(option.words)
               : option.takes_value  ? " -r"
                                     : "") +
              " -d " + fish_quoted(option.about) + "\n";
  }
  for (const Completions& inner : command.commands) {
    script += start + " -f -a " + inner.name + " -d " + fish_quoted(inner.about) + "\n";
    add_fish_lines(inner, inside + "; and __fish_seen_subcommand_from " + inner.name, script);
  }
}

}  // namespace

std::string completion_script(const std::string& shell, const Completions& root) {
  if (shell == "bash") {
    return "_myosu() {\n" +
           choose_offers(root, R"("${COMP_WORDS[@]:1:COMP_CWORD-1}")", "$3", "$2") +
           R"(  COMPREPLY=($(compgen -W "$offers" -- "$2"))
  if [[ $at == myosu/check && -n $flags && $2 != -* ]]; then
    compopt -o filenames 2>/dev/null
    while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -f -- "$2")
  fi
}
complete -o default -F _myosu myosu
)";
  }
  if (shell == "zsh") {
    return "_myosu() {\n" +
           choose_offers(root, R"("${(@)words[2,CURRENT-1]}")", "${words[CURRENT-1]}", "$PREFIX") +
           R"(  compadd -- ${=offers}
  if [[ $at != myosu && $PREFIX != -* && ( -n $flags || -z $offers ) ]]; then _files; fi
}
compdef _myosu myosu
)";
  }
  std::string script;
  add_fish_lines(root, "true", script);
  return script;
}

}  // namespace myosu::cli
