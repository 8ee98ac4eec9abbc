// YAML files as JSON values whose scalars are all strings. libyaml does the parsing.
#pragma once

#include "check/exec/files.hpp"
#include "core/json.hpp"

namespace myosu {

/// Calls `take` with the file's mapping, which is empty for an empty file. An Error from either
/// gets the file's name. A missing value, `~` and `null` are null.
void read_yaml(const Path& file, const std::function<void(const Json&)>& take);

/// These throw an Error with the place if the value is of another kind.
const Json::Object& yaml_mapping(const Json& value);
double yaml_number(const Json& value, double low, double high);
bool yaml_boolean(const Json& value);

}  // namespace myosu
