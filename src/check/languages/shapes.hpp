// What the types that a source declares say about the values that a judge passes.
#pragma once

#include "check/input/signature.hpp"
#include "check/languages/source.hpp"

namespace myosu::check {

Shape shape_of(const syntax::Type& type);
/// A class among the function's types that no case can describe, such as a graph's `Node`.
std::optional<std::string> judges_class_in(const Function& function, const Source& source);
/// Whether a harness in any language can pass all its arguments and show its result.
bool has_plain_types(const Function& function);

/// The function that a judge calls. For a design it is the constructor, with the methods as its
/// members.
std::optional<Function> entry_among(const std::vector<Function>& functions,
                                    const Signature& signature, const Source& source);

}  // namespace myosu::check
