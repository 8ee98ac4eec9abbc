// What was read from a problem's page, as the page shows it.
#pragma once

#include "check/statement/reading.hpp"
#include "core/json.hpp"
#include "page/json.hpp"

namespace myosu::page {

void write_conditions(std::string_view key, const statement::Reading& reading, JsonWriter& out);
/// The reply to "read". Its conditions are not mended, since the page shows both.
std::string page_reading(const Json& request);

}  // namespace myosu::page
