// Seeded property tests. RapidCheck draws the numbers and shrinks them after a failure.
#pragma once

#include <functional>
#include <myosu/common.hpp>
#include <string>

/// From `low` to `high`. Only inside a property.
int draw(int low, int high);
void require(bool holds, const char* what);
#define REQUIRE(...) require((__VA_ARGS__), #__VA_ARGS__)

/// Fails the current test unless `property` holds on `runs` draws.
void for_all(int runs, const std::function<void()>& property);

/// The English message of the Error that `action` throws.
std::string error_of(const std::function<void()>& action);
