#include "server/page_server.hpp"

#include <fmt/format.h>

#include <numeric>
#include <random>
#include <utility>

#include "core/json.hpp"
#include "messages/page.hpp"
#include "page/json.hpp"

namespace myosu::server {
namespace {

const char* const json_type = "application/json";

std::string new_token() {
  std::random_device random;
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", random(), random(), random(), random());
}

// Its time does not tell how much of a guess was right.
bool starts_with_secret(std::string_view text, std::string_view secret) {
  if (text.size() < secret.size()) return false;
  unsigned difference = 0;
  for (std::size_t i = 0; i < secret.size(); ++i)
    difference |= static_cast<unsigned char>(text[i] ^ secret[i]);
  return difference == 0;
}

// A web page cannot leave out its origin from a POST, nor give an extension's.
bool is_from_extension(const HttpRequest& head) {
  const auto has_scheme = [&](std::string_view scheme) { return head.origin->starts_with(scheme); };
  return head.method == "POST" && head.target == "/" && head.content_type.starts_with(json_type) &&
         (!head.origin || has_scheme("chrome-extension://") || has_scheme("moz-extension://"));
}

bool is_problem(const std::string& json) try {
  Scanner in(json);
  return read_json(in).at("tests").is<Json::List>();
} catch (const Error&) {
  return false;
}

std::unique_ptr<HttpServer> listening_on(std::uint16_t port) try {
  return std::make_unique<HttpServer>(port);
} catch (const std::system_error& error) {
  fail(say(page::text::port_taken, port, printable(check::trimmed(error.code().message()))));
}

}  // namespace

PageServer::PageServer(std::uint16_t port, Site site, CheckThread& checks,
                       CheckThread::Checker checker)
    : http_(listening_on(port)),
      root_("/" + new_token() + "/"),
      site_(std::move(site)),
      checks_(checks),
      checker_(std::move(checker)) {}

std::string PageServer::address() const {
  return fmt::format("http://127.0.0.1:{}{}", port(), root_);
}

void PageServer::run_until(std::function<bool()> stopped) {
  stopped_ = std::move(stopped);
  http_->run(*this);
}

// Another host is a site that has had its own name point here.
bool PageServer::admits(const HttpRequest& head) const {
  if (head.host != fmt::format("127.0.0.1:{}", port()) &&
      head.host != fmt::format("localhost:{}", port()))
    return false;
  if (is_from_extension(head)) return true;
  return starts_with_secret(head.target, root_) &&
         (head.origin ? head.origin == "http://" + head.host : head.method == "GET");
}

void PageServer::handle(HttpRequest request, std::shared_ptr<HttpReply> reply) {
  if (is_from_extension(request)) return keep_problem(request.body, *reply);
  const std::string_view name =
      std::string_view(request.target).substr(0, request.target.find('?')).substr(root_.size());
  const bool posts = request.method == "POST";
  if (const auto file = site_.find(name); request.method == "GET" && file != site_.end()) {
    reply->send(HttpStatus::ok, file->second.type, file->second.content);
  } else if (posts && name == "check") {
    checks_.submit(std::move(request.body), std::move(reply));
    checks_.tick(checker_);
  } else if (posts && (name == "read" || name == "draft" || name == "lint")) {
    reply->send(HttpStatus::ok, json_type,
                "{\"reply\":" + page::answer(name, request.body) + "}\n");
  } else if (posts && name == "problems") {
    hand_over_problems(*reply);
  } else {
    reply->send(HttpStatus::not_found, "text/plain", "Not found\n");
  }
}

bool PageServer::tick() {
  checks_.tick(checker_);
  return !stopped_();
}

void PageServer::keep_problem(const std::string& json, HttpReply& reply) {
  constexpr std::size_t most_problems = 100;
  const std::size_t bytes =
      std::accumulate(problems_.begin(), problems_.end(), json.size(),
                      [](std::size_t sum, const std::string& one) { return sum + one.size(); });
  if (!is_problem(json)) return reply.send(HttpStatus::bad_request, "text/plain", "No problem\n");
  if (problems_.size() == most_problems || bytes > HttpServer::most_body_bytes)
    return reply.send(HttpStatus::busy, "text/plain", "Open the page first\n");
  problems_.push_back(page::as_text(json));
  reply.send(HttpStatus::ok, "text/plain", "");
}

void PageServer::hand_over_problems(HttpReply& reply) {
  JsonWriter out;
  out.value(std::exchange(problems_, {}));
  reply.send(HttpStatus::ok, json_type, out.take());
}

}  // namespace myosu::server
