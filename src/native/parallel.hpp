// Independent pieces of work spread over threads, for the commands that take --threads.
#pragma once

#include <cstddef>
#include <functional>

namespace sosu {

/// At least 1. Honours the process's CPU affinity, as set by taskset or Slurm.
int core_count();

/// Calls `work(item, worker)` for each item below `count`. `worker` is below `threads` and belongs to one
/// thread at a time, so it can index scratch state. The first exception stops the rest, and is thrown again
/// here.
void parallel_for(std::size_t count, int threads,
                  const std::function<void(std::size_t item, int worker)>& work);

/// What is left to do for an item once all the items before it are done. Returning false ends the whole loop.
using Delivery = std::function<bool()>;

/// As parallel_for, but each item returns a delivery, and these run one at a time in the items' order: the
/// way to print or add up results so that the thread count changes nothing. Only a few items a thread ever
/// wait.
void parallel_in_order(std::size_t count, int threads,
                       const std::function<Delivery(std::size_t item, int worker)>& work);

/// parallel_in_order() in the form that a portable search takes it.
inline auto spread_on(int threads) {
  return [threads](std::size_t count, const std::function<Delivery(std::size_t item)>& work) {
    parallel_in_order(count, threads, [&](std::size_t item, int) { return work(item); });
  };
}

}  // namespace sosu
