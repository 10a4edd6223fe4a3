// Waiting for what another process does in its own time.
#pragma once

#include <chrono>
#include <thread>

namespace sosu::driver {

/// False if it has not come true in half a minute.
bool eventually(const auto& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return true;
}

}  // namespace sosu::driver
