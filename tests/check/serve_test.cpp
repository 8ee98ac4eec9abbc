// `myosu serve`: who may ask it, what it answers, and what it leaves behind.
#include <gmock/gmock.h>

#include <csignal>
#include <fstream>

#include "support/http.hpp"

namespace {

using myosu::Json;
using myosu::json_string;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Serve : public testing::Test {
 protected:
  Folder folder;
  const std::string page = folder.write("page/index.html", R"(<meta content="browser">)");
  const std::string script = folder.write("page/assets/a.js", "1");
  const std::string secret = folder.write("page/secret.js", "2");
  const std::string output = folder.write("output", "");
  const std::string scratch = std::filesystem::path(folder.write("tmp/.keep", "")).parent_path();
  Running server{{"serve", "--port", "0", "--page", folder.path / "page"},
                 {.output_file = output, .environment = {"TMPDIR=" + scratch}}};
  const ServedAt at{output};
  bool stopped = false;

  Exit stop() {
    stopped = true;
    kill(server.pid, SIGTERM);
    return server.wait();
  }
  void TearDown() override {
    if (!stopped) {
      EXPECT_EQ(stop().code, 128 + SIGTERM);
    }
  }

  static std::string file(const std::string& key, const std::string& name,
                          const std::string& text) {
    return "\"" + key + R"(": {"name": )" + json_string(name) + R"(, "text": )" +
           json_string(text) + "}, ";
  }
  static std::string request(const std::string& members, const std::string& samples = "",
                             const std::string& remembered = "") {
    return "{" + members + R"("samples": [)" + samples + R"(], "remembered": [)" + remembered +
           "]}";
  }
  static std::string sample(const std::string& input, const std::string& answer) {
    return R"({"name": "Sample 1", "input": )" + json_string(input) + R"(, "output": )" +
           json_string(answer) + "}";
  }
  static std::string example(const std::string& name) {
    return read_text(in_source("examples/check/" + name));
  }
  [[nodiscard]] Json ask(const std::string& command, const std::string& json) const {
    return HttpCall(at, "POST", at.root + command, json).reply();
  }
  static std::string english(const Json& sentence) { return sentence.at("en").text(); }
  /// The processes that run a file in the server's scratch folder.
  [[nodiscard]] int programs_running() const {
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
      std::string words;
      std::getline(std::ifstream(entry.path() / "cmdline"), words);
      const bool compiles = words.find("compile(") != std::string::npos;
      count += words.find(scratch) != std::string::npos && !compiles ? 1 : 0;
    }
    return count;
  }
  /// The program ends by itself only at its limit.
  static std::string endless() {
    return request(file("program", "mine.py", "input()\nwhile True: pass") + R"("seconds": "60", )",
                   sample("1", "1"));
  }
};

TEST_F(Serve, OnlyItsOwnAddressWithTheTokenGetsAnything) {
  EXPECT_EQ(at.root.size(), 34);
  EXPECT_EQ(HttpCall(at, "GET", at.root).body(), R"(<meta content="server">)");
  EXPECT_EQ(HttpCall(at, "GET", at.root + "assets/a.js?x").body(), "1");
  std::string wrong = at.root;
  wrong[32] = 'x';
  for (const std::string& target : Strings{"/", wrong, "/assets/a.js", at.root.substr(0, 33)})
    EXPECT_EQ(HttpCall(at, "GET", target).status(), 403) << target;
  for (const char* name : {"secret.js", "assets/../secret.js", "assets/", "check"})
    EXPECT_EQ(HttpCall(at, "GET", at.root + name).status(), 404) << name;
  const std::string port = ":" + std::to_string(at.port);
  for (const HttpCall::Headers& changes : std::vector<HttpCall::Headers>{
           {{"Host", "example.test" + port}, {"Origin", "http://example.test" + port}},
           {{"Host", ""}},
           {{"Origin", "http://example.test"}},
           {{"Origin", "http://127.0.0.1:1"}},
           {{"Origin", "chrome-extension://a"}},
           {{"Origin", "null"}},
           {{"Origin", ""}}})
    EXPECT_EQ(HttpCall(at, "POST", at.root + "check", endless(), changes).status(), 403);
  EXPECT_EQ(programs_running(), 0);
}

TEST_F(Serve, ItListensOnLoopbackAloneAndSaysWhenItsPortIsTaken) {
  EXPECT_THAT(read_text("/proc/net/tcp"), HasSubstr([&] {
                char entry[40];
                std::snprintf(entry, sizeof entry, "0100007F:%04X 00000000:0000", at.port);
                return std::string(entry);
              }()));
  const Exit second =
      myosu_run({"serve", "--port", std::to_string(at.port), "--page", folder.path / "page"});
  EXPECT_EQ(second.code, 2);
  EXPECT_THAT(second.err, HasSubstr("choose another port"));
  EXPECT_THAT(myosu_run({"serve", "--page", scratch}).err, HasSubstr("scripts/build-web"));
}

TEST_F(Serve, ABadRequestGetsAnErrorAndWritesNothing) {
  EXPECT_EQ(HttpCall(at, "POST", at.root + "check", "", {{"Content-Length", "40000000"}}).status(),
            413);
  EXPECT_EQ(HttpCall(at, "NO", "NO NO").status(), 400);
  for (const std::string& json :
       Strings{"", "[]", "{}", request(file("program", "../a.py", "1")),
               request(file("program", output, "1")), request(R"("budget": "nan", )"),
               request(R"("judge": "nobody", )")})
    EXPECT_NE(ask("check", json).find("error"), nullptr) << json;
  EXPECT_THAT(read_text(output), HasSubstr("Ctrl-C"));
}

TEST_F(Serve, AProblemFromTheExtensionIsOnlyHandedOver) {
  const std::string problem =
      R"({"url": "https://atcoder.jp/a", "timeLimit": 3000, "customCheckerPath": "/a.py", )"
      R"("tests": [{"input": "1\n", "output": "2\n"}]})";
  const auto send = [&](const std::string& origin, const std::string& body) {
    return HttpCall(at, "POST", "/", body,
                    {{"Origin", origin}, {"Content-Type", "application/json"}})
        .status();
  };
  EXPECT_EQ(send("moz-extension://a", problem), 200);
  EXPECT_EQ(send("https://example.test", problem), 403);
  EXPECT_EQ(send("null", problem), 403);
  EXPECT_EQ(send("", "{}"), 400);
  EXPECT_EQ(HttpCall(at, "POST", at.root + "problems").body(), "[" + json_string(problem) + "]");
  EXPECT_EQ(HttpCall(at, "POST", at.root + "problems").body(), "[]");
  const std::string members = file("page", "P", problem) + file("program", "mine.py", "print(3)");
  EXPECT_EQ(ask("read", request(members)).at("judge").text(), "atcoder");
  EXPECT_EQ(ask("check", request(members)).at("verdict").text(), "WA");
}

TEST_F(Serve, OneCheckRunsAtATimeAndEndsWithItsRequest) {
  {
    const HttpCall first(at, "POST", at.root + "check", endless());
    ASSERT_TRUE(comes_true([&] { return programs_running() > 0; }));
    EXPECT_EQ(HttpCall(at, "POST", at.root + "check", endless()).status(), 429);
    EXPECT_EQ(ask("read", request(file("page", "P", example("page.txt")))).at("judge").text(),
              "codeforces");
  }
  EXPECT_TRUE(comes_true([&] { return programs_running() == 0; }));
  const std::string right = request(file("program", "mine.py", "print(1)"), sample("1", "1"));
  EXPECT_EQ(ask("check", right).at("verdict").text(), "PASS");
  EXPECT_EQ(programs_running(), 0);
}

TEST_F(Serve, ASignalLeavesNoProgramAndNoFile) {
  const HttpCall running(at, "POST", at.root + "check", endless());
  ASSERT_TRUE(comes_true([&] { return programs_running() > 0; }));
  EXPECT_EQ(stop().code, 128 + SIGTERM);
  EXPECT_EQ(programs_running(), 0);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch), {}), 1);
}

TEST_F(Serve, TheClipboardsHtmlKeepsAnExponentUnlessItHoldsNoProblem) {
  const auto read = [&](const std::string& html) {
    const std::string plain =
        "Input\nOne integer n (1 ≤ n ≤ 220).\nOutput\nPrint n.\nSample Input\n3\nSample "
        "Output\n3\n";
    return ask("read", request(R"("page": {"name": "P", "text": )" + json_string(plain) +
                               R"(, "html": )" + json_string(html) + "}, "))
        .at("conditions")
        .at("stated")
        .list()
        .at(0)
        .at("notation")
        .text();
  };
  EXPECT_EQ(
      read("<h2>Input</h2><p>One integer n (1 ≤ n ≤ 2<sup>20</sup>).</p><h2>Output</h2><p>Print "
           "n.</p><h2>Sample Input</h2><pre>3</pre><h2>Sample Output</h2><pre>3</pre>"),
      "1 ≤ n ≤ 1048576");
  EXPECT_EQ(read("<img src=a>"), "1 ≤ n ≤ 220");
}

TEST_F(Serve, AMendedBoundIsSearchedAndOneThatASampleBreaksIsRefused) {
  const auto mended = [&](const std::string& to) {
    return request(
        file("page", "P", example("page.txt")) +
        file("reference", "accepted.py", example("blog.py")) +
        file("program", "mine.py",
             "input(); a = list(map(int, input().split()))\nassert len(a) < 8\n"
             "print(max(sum(a[i:j + 1]) for j in range(8) for i in range(min(j + 1, len(a)))))") +
        R"("budget": "2", "mended": [{"from": "1 ≤ n ≤ 10^5", "to": ")" + to + "\"}], ");
  };
  const Json passed = ask("check", mended("1 ≤ n ≤ 7"));
  EXPECT_EQ(passed.at("verdict").text(), "PASS");
  EXPECT_EQ(passed.at("basis").at("conditions").at("stated").list().at(0).at("notation").text(),
            "1 ≤ n ≤ 7");
  EXPECT_THAT(english(ask("read", mended("1 ≤ n ≤ 5")).at("objection")),
              HasSubstr("Sample 2 breaks"));
  EXPECT_THAT(english(ask("check", mended("9 ≤ n ≤ 5")).at("error")), HasSubstr("cannot be used"));
}

TEST_F(Serve, AGuessedCounterexampleIsConfirmedByAFormatAndDrawn) {
  const std::string input = "4 2\n1 2 7\n3 2 5\n";
  const std::string members =
      file("program", "mine.py", "print(int('3 2 5' in open(0).read()))") +
      file("reference", "accepted.py", "print(0)") +
      file("format", "format.txt",
           "N M\nM times:\n  u v w\nwhere\n4 ≤ N ≤ 4\n2 ≤ M ≤ 2\n1 ≤ u, v ≤ N\n5 ≤ w ≤ 7\n");
  HttpCall call(
      at, "POST", at.root + "check",
      request(members, "",
              R"({"guessed": true, "assumed": "", "input": )" + json_string(input) + "}"));
  EXPECT_THAT(call.read(R"("notes")"),
              AllOf(HasSubstr(R"("verdict":"WA")"), HasSubstr(R"("nodes":["1","2","3","4"])"),
                    HasSubstr(R"({"from":2,"to":1,"label":"5"})")));
}

TEST_F(Serve, AGridIsDrawnAndRangesAreNoEdges) {
  const auto found = [&](const std::string& format, const std::string& input) {
    return HttpCall(at, "POST", at.root + "check",
                    request(file("program", "mine.py", "print(1)") +
                                file("format", "format.txt", format),
                            sample(input, "0")))
        .read(R"("notes")");
  };
  EXPECT_THAT(found("N M\nN times:\n  S\nwhere\n1 ≤ N, M ≤ 3\n|S| = M\nS: [.#]\n", "2 2\n.#\n##"),
              HasSubstr(R"("grid":[[".","#"],["#","#"]])"));
  EXPECT_THAT(found("N\nN times:\n  l r\nwhere\n1 ≤ N ≤ 3\n1 ≤ l ≤ r ≤ N\n", "2\n1 2\n2 2"),
              HasSubstr(R"("pictures":[])"));
}

TEST_F(Serve, ASampleThatIsWrongIsNamedAndNoMessageNamesAFlag) {
  const std::string programs = file("program", "mine.py", "def solution(a, k): return 3") +
                               file("reference", "accepted.py", "def solution(a, k): return 3");
  const auto error = [&](const std::string& json) {
    return english(ask("check", json).at("error"));
  };
  EXPECT_THAT(error(request(programs, sample("[1, 2]\t4\t3", "3"))),
              HasSubstr("without the result"));
  EXPECT_THAT(error(request(programs, sample("[1, 2], 4", "33"))),
              AllOf(HasSubstr("Sample 1"), HasSubstr("typo in that sample"), Not(HasSubstr("--"))));
  EXPECT_THAT(error(request(programs + file("page", "P", "Hello"))), HasSubstr("paste here"));
}

}  // namespace
