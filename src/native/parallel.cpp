#include "native/parallel.hpp"

#ifdef __linux__
#include <sched.h>
#endif

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace sosu {
namespace {

/// Runs `body(worker)` on up to `threads` threads. If one throws, `abandon` must make the others return.
void run_workers(std::size_t threads, const std::function<void(int)>& body,
                 const std::function<void()>& abandon) {
  std::once_flag first_failure;
  std::exception_ptr failure;
  const auto guarded = [&](int worker) {
    try {
      body(worker);
    } catch (...) {
      std::call_once(first_failure, [&] { failure = std::current_exception(); });
      abandon();
    }
  };
  std::vector<std::thread> others;
  others.reserve(threads);
  try {
    for (std::size_t worker = 1; worker < threads; ++worker) others.emplace_back(guarded, worker);
  } catch (const std::system_error&) {
    // The system allows no more threads: those that did start share the work.
  }
  guarded(0);
  for (std::thread& thread : others) thread.join();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace

int core_count() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t, int)>& work) {
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> stopped = false;
  run_workers(
      std::min<std::size_t>(count, threads),
      [&](int worker) {
        for (std::size_t item = next++; item < count && !stopped; item = next++) work(item, worker);
      },
      [&] { stopped = true; });
}

void parallel_in_order(std::size_t count, int threads,
                       const std::function<Delivery(std::size_t, int)>& work) {
  constexpr std::size_t kWaitingPerThread = 8;
  std::vector<Delivery> waiting(kWaitingPerThread * threads);
  std::mutex mutex;
  std::condition_variable changed;
  std::size_t started = 0;
  std::size_t delivered = 0;
  bool stopped = false;

  const auto body = [&](int worker) {
    std::unique_lock lock(mutex);
    while (true) {
      changed.wait(lock, [&] { return stopped || started < delivered + waiting.size(); });
      if (stopped || started == count) return;
      const std::size_t item = started++;
      lock.unlock();
      Delivery delivery = work(item, worker);
      lock.lock();
      waiting[item % waiting.size()] = std::move(delivery);
      // Whoever takes the next delivery leaves its slot empty, so nobody else delivers meanwhile.
      while (!stopped && waiting[delivered % waiting.size()]) {
        delivery = std::exchange(waiting[delivered % waiting.size()], nullptr);
        lock.unlock();
        const bool more = delivery();
        lock.lock();
        ++delivered;
        if (!more) stopped = true;
        changed.notify_all();
      }
    }
  };
  run_workers(std::min<std::size_t>(count, threads), body, [&] {
    const std::lock_guard lock(mutex);
    stopped = true;
    changed.notify_all();
  });
}

}  // namespace sosu
