// Puts several threads on one question. All start at the root and share the table; the answer is
// always the caller's own, which the helpers only bring sooner.
#pragma once

#include <algorithm>
#include <list>
#include <memory>
#include <thread>

#include "core/budget.hpp"
#include "games/platforms/search.hpp"
#include "games/platforms/solver.hpp"

namespace myosu::platforms {

template <class Word, bool Masked>
class Team {
 public:
  Team(int stride, std::size_t bytes, Budget& budget, const Tuning& tuning)
      : stride_(stride),
        threads_(std::clamp(budget.limits().threads, 1, 64)),
        tuning_(tuning),
        own_bytes_(std::min(bytes / 2 / threads_, Search<Word, Masked>::most_own_bytes)),
        budget_(budget),
        table_(bytes - threads_ * own_bytes_),
        leader_(stride, table_, own_bytes_, tuning,
                [this](std::uint64_t nodes) { return lead(nodes); }) {}
  Team(const Team&) = delete;
  Team& operator=(const Team&) = delete;
  ~Team() { dismiss(); }

  /// As Search::ask.
  int ask(const State<Word>& state, int limit) {
    state_ = state;
    limit_ = limit;
    call_helpers_at_ = budget_.progress().nodes + tuning_.alone_nodes;
    const int result = leader_.ask(state, limit);
    dismiss();
    return result;
  }

  [[nodiscard]] const MoveOrder<Word, Masked>& order() const { return leader_.order(); }

 private:
  static constexpr std::uint64_t nodes_worth_keeping = 8;

  bool lead(std::uint64_t nodes) {
    budget_.spend(nodes + helped_nodes_.exchange(0, std::memory_order_relaxed));
    if (budget_.progress().nodes >= next_inspection_) {
      next_inspection_ = budget_.progress().nodes + 8192;
      if (table_.crowded(nodes_worth_keeping)) {
        dismiss();
        table_.grow();
      }
    }
    if (threads_ > 1 && running_.empty() && budget_.progress().nodes >= call_helpers_at_)
      call_helpers();
    return true;
  }

  void call_helpers() {
    if (!claims_) claims_ = std::make_unique<Claims>();
    while (std::ssize(helpers_) + 1 < threads_) {
      const auto report = [this](std::uint64_t nodes) {
        helped_nodes_.fetch_add(nodes, std::memory_order_relaxed);
        return !dismissed_.load(std::memory_order_relaxed);
      };
      helpers_.emplace_back(stride_, table_, own_bytes_, tuning_, report)
          .share_work_through(claims_.get());
    }
    leader_.share_work_through(claims_.get());
    table_.set_shared(true);
    dismissed_ = false;
    try {
      for (Search<Word, Masked>& helper : helpers_)
        running_.emplace_back([this, &helper] { helper.ask(state_, limit_); });
    } catch (const std::system_error&) {
      threads_ = static_cast<int>(running_.size()) + 1;  // all that the system will give
    }
  }

  void dismiss() {
    dismissed_ = true;
    for (std::thread& thread : running_) thread.join();
    running_.clear();
    table_.set_shared(false);
    leader_.share_work_through(nullptr);
  }

  int stride_;
  int threads_;
  Tuning tuning_;
  std::size_t own_bytes_;
  Budget& budget_;
  Table<Word> table_;
  Search<Word, Masked> leader_;
  State<Word> state_;
  int limit_ = 0;
  std::uint64_t call_helpers_at_ = 0;
  std::uint64_t next_inspection_ = 0;
  std::unique_ptr<Claims> claims_;
  std::list<Search<Word, Masked>> helpers_;
  std::vector<std::thread> running_;
  std::atomic<bool> dismissed_ = false;
  std::atomic<std::uint64_t> helped_nodes_ = 0;
};

}  // namespace myosu::platforms
