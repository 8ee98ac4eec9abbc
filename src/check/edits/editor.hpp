// The engine's SourceEditor for C, C++, Java, JavaScript and Python.
#pragma once

#include "check/engine/locate/edit.hpp"
#include "check/languages/program_builder.hpp"

namespace myosu::edits {

/// Empty for another language. `options` are those of the program's own build, but for its entry.
/// `numbers` are constants that a wrong one may have been meant to be.
check::EditorMaker editor_for(const check::Source& source, const check::BuildOptions& options,
                              std::vector<std::int64_t> numbers, check::ProgramBuilder& programs);

}  // namespace myosu::edits
