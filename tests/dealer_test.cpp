// Stored requests and layouts give what they always gave.
#include <gmock/gmock.h>

#include <fstream>
#include <iterator>
#include <sstream>

#include "support/program.hpp"

namespace {

// The file has a line of options, and then how the output starts.
TEST(Dealer, Number1KeepsItsDeals) {
  std::ifstream file(in_source("tests/stored/v1/deals.txt"));
  int requests = 0;
  for (std::string options, board; std::getline(file, options) && std::getline(file, board);
       ++requests) {
    Strings words{"generate", "shisen", "--rules", "classic", "--dealer", "1"};
    std::istringstream in(options);
    words.insert(words.end(), std::istream_iterator<std::string>(in), {});
    EXPECT_THAT(myosu_run(words).out, testing::StartsWith(board)) << options;
  }
  EXPECT_EQ(requests, 13);
}

TEST(Dealer, ReadsALayoutOfVersion1) {
  EXPECT_THAT(myosu_run({"generate", "shisen", "--rules", "classic", "--names", "A", "--layout",
                         in_source("tests/stored/v1/layout.txt")})
                  .out,
              testing::HasSubstr(R"(["A","A","A","A","*","*","A","A","A","A"])"));
}

}  // namespace
