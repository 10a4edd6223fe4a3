#include "native/parallel.hpp"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <atomic>

namespace sosu {
namespace {

void on_threads(int threads, const std::function<void()>& body) {
  // Even past the number of cores: games that wait for outside programs gain from that.
  const tbb::global_control allowed(tbb::global_control::max_allowed_parallelism, threads);
  tbb::task_arena(threads).execute(body);
}

}  // namespace

int core_count() {
  return tbb::info::default_concurrency();
}

void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t, int)>& work) {
  const auto run = [&](std::size_t item) { work(item, tbb::this_task_arena::current_thread_index()); };
  on_threads(threads, [&] { tbb::parallel_for(std::size_t{0}, count, run, tbb::simple_partitioner()); });
}

void parallel_in_order(std::size_t count, int threads,
                       const std::function<Delivery(std::size_t, int)>& work) {
  constexpr std::size_t kWaitingPerThread = 8;
  std::size_t next = 0;
  std::atomic<bool> stopped = false;
  const auto start = [&](tbb::flow_control& flow) {
    if (stopped || next == count) flow.stop();
    return next++;
  };
  const auto run = [&](std::size_t item) { return work(item, tbb::this_task_arena::current_thread_index()); };
  const auto deliver = [&](const Delivery& delivery) { stopped = stopped || !delivery(); };
  const auto stages = tbb::make_filter<void, std::size_t>(tbb::filter_mode::serial_in_order, start) &
                      tbb::make_filter<std::size_t, Delivery>(tbb::filter_mode::parallel, run) &
                      tbb::make_filter<Delivery, void>(tbb::filter_mode::serial_in_order, deliver);
  on_threads(threads, [&] { tbb::parallel_pipeline(kWaitingPerThread * threads, stages); });
}

}  // namespace sosu
