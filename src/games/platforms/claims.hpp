// Which positions threads are working on. It only steers the order of moves, so a collision or a
// race here costs time and nothing else.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>

namespace myosu::platforms {

class Claims {
 public:
  class Claim {
   public:
    /// With no `claims`, it claims nothing.
    Claim(Claims* claims, std::uint64_t hash) {
      if (claims == nullptr) return;
      std::atomic<std::uint64_t>& slot = claims->slots_[(hash >> 32) % claims->slots_.size()];
      std::uint64_t holder = 0;
      if (slot.compare_exchange_strong(holder, hash, std::memory_order_relaxed)) slot_ = &slot;
      contested_ = holder == hash;
    }
    Claim(const Claim&) = delete;
    Claim& operator=(const Claim&) = delete;
    ~Claim() {
      if (slot_ != nullptr) slot_->store(0, std::memory_order_relaxed);
    }
    [[nodiscard]] bool contested() const { return contested_; }

   private:
    std::atomic<std::uint64_t>* slot_ = nullptr;
    bool contested_ = false;
  };

 private:
  std::array<std::atomic<std::uint64_t>, 2048> slots_{};
};

}  // namespace myosu::platforms
