// Threads for one lane of jobs. They run at a lower priority, so that thinking never delays the network
// thread.
#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "service/host.hpp"

namespace sosu::server {

class WorkerPool {
 public:
  using Post = std::function<void(std::function<void()>)>;

  /// `niceness` is added to each thread's.
  WorkerPool(unsigned threads, int niceness, Post post);
  /// Stops the jobs that are running, and drops the rest.
  ~WorkerPool();

  CancelJob run(Job job);

 private:
  struct Waiting {
    Job job;
    Millis deadline;
    std::shared_ptr<std::atomic<bool>> cancelled;
  };

  /// The oldest job of whoever has the fewest running, or the queue's end.
  std::deque<Waiting>::iterator next_job();
  void work(int niceness);

  /// One thread is kept from any one asker, so that another's job can start at once.
  unsigned most_for_one_;
  Post post_;
  std::mutex mutex_;
  std::condition_variable wanted_;
  std::deque<Waiting> queue_;
  /// How many jobs each asker has running.
  std::map<const void*, unsigned> running_;
  std::atomic<bool> stopping_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace sosu::server
