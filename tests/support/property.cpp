#include "support/property.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

int draw(int low, int high) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

void require(bool holds, const char* what) {
  if (!holds) RC_FAIL(what);
}

void for_all(int runs, const std::function<void()>& property) {
  rc::detail::TestParams params;
  params.seed = 1;
  params.maxSuccess = runs;
  const auto result =
      rc::detail::checkTestable([&] { property(); }, rc::detail::TestMetadata{}, params);
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str();
}

std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const myosu::Error& error) {
    return error.what();
  }
  return "no error";
}
