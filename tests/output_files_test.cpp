// `--out` and `--svg` never lose a file.
#include <gmock/gmock.h>

#include "support/program.hpp"

namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class OutputFiles : public testing::Test {
 protected:
  Folder folder;

  std::string text_of(const std::string& name) const { return read_text(folder.path / name); }
  Exit draw(const std::string& name) const {
    return myosu_run({"explain", "coin", "--svg", folder.path / name}, "1 4\n2312\n");
  }
};

TEST_F(OutputFiles, APictureReplacesOnlyAPictureAndKeepsIt) {
  folder.write("board.txt", "1 1\n9\n");
  EXPECT_EQ(draw("board.txt").code, 2);
  EXPECT_EQ(text_of("board.txt"), "1 1\n9\n");
  folder.write("a.svg", "<svg>mine</svg>");
  EXPECT_THAT(draw("a.svg").err, HasSubstr("a.svg.~1~"));
  EXPECT_EQ(text_of("a.svg.~1~"), "<svg>mine</svg>");
  EXPECT_THAT(text_of("a.svg"), HasSubstr("The answer is 4"));
  EXPECT_EQ(draw("a.svg").err, "");
  EXPECT_FALSE(fs::exists(folder.path / "a.svg.~2~"));
}

TEST_F(OutputFiles, GenerateKeepsEachEarlierFile) {
  const std::string format = folder.write("format.txt", "N\nwhere\n5 ≤ N ≤ 5\n");
  for (const char* mine : {"first", "second"}) {
    folder.write("coin-1-001.out", mine);
    folder.write("case-1-001.in", mine);
    EXPECT_EQ(myosu_run({"generate", "coin", "--out", folder.path}).code, 0);
    EXPECT_EQ(myosu_run({"generate", "--format", format, "--out", folder.path}).code, 0);
  }
  EXPECT_EQ(text_of("case-1-001.in"), "5\n");
  for (const std::string name : {"coin-1-001.out", "case-1-001.in"})
    EXPECT_EQ(text_of(name + ".~1~") + text_of(name + ".~2~"), "firstsecond");
}

TEST_F(OutputFiles, ADraftKeepsTheEditedFormat) {
  const Exit drafted = myosu_run({"format", "--samples", in_source("examples/check/samples"),
                                  "--out", folder.write("format.txt", "mine")});
  EXPECT_EQ(drafted.out, "");
  EXPECT_THAT(text_of("format.txt"), HasSubstr("A[N]"));
  EXPECT_EQ(text_of("format.txt.~1~"), "mine");
}

TEST_F(OutputFiles, ACounterexampleFollowsNoLinkAndItsBackupsAreNoSamples) {
  folder.write("out/counterexample.out", "mine");
  fs::create_symlink(folder.write("notes", "notes"), folder.path / "out/counterexample.in");
  const std::string wrong = folder.write("a.py", "print(0)");
  EXPECT_EQ(myosu_run({"check", "coin", wrong, "--no-suspects", "--input=-", "--out",
                       folder.path / "out"},
                      "1 1\n9\n")
                .code,
            1);
  EXPECT_EQ(text_of("notes"), "notes");
  EXPECT_EQ(text_of("out/counterexample.in") + text_of("out/counterexample.out"), "1 1\n9\n1\n");
  EXPECT_EQ(text_of("out/counterexample.out.~1~"), "mine");
  EXPECT_THAT(
      myosu_run({"check", "--samples", folder.path / "out", folder.write("b.py", "print(1)")}).out,
      HasSubstr("PASS"));
}

TEST_F(OutputFiles, OnlyOurOwnOldCounterexamplesAreDeleted) {
  const std::string kept = "state/myosu/counterexamples/";
  folder.write(kept + "mine.in", "mine");
  for (int i = 10; i < 35; ++i)
    folder.write(kept + "00000000000000" + std::to_string(i) + ".in", "");
  folder.write("samples/1.in", std::string(5000, '7') + "\n");
  folder.write("samples/1.out", "1\n");
  const Exit wrong =
      Running({"check", "--no-suspects", "--samples", folder.path / "samples",
               folder.write("a.py", "print(0)")},
              {.environment = {"XDG_STATE_HOME=" + (folder.path / "state").string()}})
          .wait();
  EXPECT_EQ(wrong.code, 1);
  EXPECT_EQ(text_of(kept + "mine.in"), "mine");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path / kept), {}), 22);
}

}  // namespace
