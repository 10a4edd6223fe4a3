#include "server/worker_pool.hpp"

#include <unistd.h>

#include "server/network.hpp"

namespace sosu::server {

WorkerPool::WorkerPool(unsigned threads, int niceness, Post post) : post_(std::move(post)) {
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

void WorkerPool::work([[maybe_unused]] int niceness) {
#ifdef __linux__
  // Only on Linux does each thread have a niceness of its own.
  [[maybe_unused]] const int now_at = nice(niceness);
#endif
  for (;;) {
    std::unique_lock lock(mutex_);
    wanted_.wait(lock, [this] { return stopping_ || !queue_.empty(); });
    if (stopping_) return;
    const Waiting next = std::move(queue_.front());
    queue_.pop_front();
    lock.unlock();
    next.job.work({.stop = [&] { return stopping_ || *next.cancelled || steady_now() >= next.deadline; },
                   .post = post_});
  }
}

}  // namespace sosu::server
