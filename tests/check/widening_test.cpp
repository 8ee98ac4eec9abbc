#include "check/languages/c/widening.hpp"

#include <gtest/gtest.h>

namespace myosu::check {
namespace {

std::string widened_cpp(std::string_view text, Widening how = {}) {
  return widened(text, syntax::Dialect::cpp, how);
}

TEST(Widening, MakesEveryLongOneOf64Bits) {
  EXPECT_EQ(widened_cpp("long a; unsigned long int b = 1UL << 40; long c = LONG_MAX;"),
            "long long a; unsigned long long int b = 1ULL << 40; long long c = LLONG_MAX;");
  EXPECT_EQ(widened_cpp(R"(printf("%ld %5lu %lld %lf %%", labs(a));)"),
            R"(printf("%lld %5llu %lld %lf %%", llabs(a));)");
  EXPECT_EQ(widened_cpp("#define L long\nlong a;"), "#define L long long\nlong long a;");
}

TEST(Widening, LeavesWhatIsNoPlainLong) {
  for (const char* text :
       {"long long a = 1LL; long int long b;", "long double x = 1.0L + 1e3L + 1.5e-9L;",
        R"(puts("long %ld"); // long)", "int longest = 0xE;"})
    EXPECT_EQ(widened_cpp(text), text);
}

TEST(Widening, WrapsTheWholeOperandOfASize) {
  EXPECT_EQ(widened_cpp("x=a.b[i]->size()-1;", {.sizes = true}),
            "x= myosu_wide(a.b[i]->size())-1;");
  EXPECT_EQ(widened_cpp("size_t n=std::string::npos;", {.sizes = true}),
            "myosu_size_t n= myosu_wide(std::string::npos);");
  EXPECT_EQ(widened_cpp("x=set<int>(a,b).size();", {.sizes = true}), "x=set<int>(a,b).size();");
}

}  // namespace
}  // namespace myosu::check
