#include "server/worker_pool.hpp"

#include <unistd.h>

#include <algorithm>

#include "server/network.hpp"

namespace sosu::server {

WorkerPool::WorkerPool(unsigned threads, int niceness, Post post)
    : most_for_one_(std::max(threads, 2U) - 1), post_(std::move(post)) {
  while (threads_.size() < threads) threads_.emplace_back([this, niceness] { work(niceness); });
}

WorkerPool::~WorkerPool() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  wanted_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

CancelJob WorkerPool::run(Job job) {
  auto cancelled = std::make_shared<std::atomic<bool>>(false);
  const Millis deadline = steady_now() + job.time_limit;
  {
    const std::lock_guard lock(mutex_);
    queue_.push_back({std::move(job), deadline, cancelled});
  }
  wanted_.notify_one();
  return [cancelled] { *cancelled = true; };
}

std::deque<WorkerPool::Waiting>::iterator WorkerPool::next_job() {
  auto next = queue_.end();
  unsigned fewest = most_for_one_;
  for (auto waiting = queue_.begin(); waiting != queue_.end() && fewest > 0; ++waiting) {
    const auto found = running_.find(waiting->job.asker);
    const unsigned running = found == running_.end() ? 0 : found->second;
    if (running < fewest) next = waiting;
    fewest = std::min(fewest, running);
  }
  return next;
}

void WorkerPool::work([[maybe_unused]] int niceness) {
#ifdef __linux__
  // Only on Linux does each thread have a niceness of its own.
  [[maybe_unused]] const int now_at = nice(niceness);
#endif
  for (;;) {
    std::unique_lock lock(mutex_);
    wanted_.wait(lock, [this] { return stopping_ || next_job() != queue_.end(); });
    if (stopping_) return;
    const auto chosen = next_job();
    const Waiting next = std::move(*chosen);
    queue_.erase(chosen);
    ++running_[next.job.asker];
    lock.unlock();
    next.job.work({.stop = [&] { return stopping_ || *next.cancelled || steady_now() >= next.deadline; },
                   .post = post_});
    lock.lock();
    if (--running_[next.job.asker] == 0) running_.erase(next.job.asker);
    // This thread may take another's job next, and leave one of this asker's for an idle thread.
    wanted_.notify_one();
  }
}

}  // namespace sosu::server
