// sosu_bench [GROUP]...: measures the groups of rows named, or all, with the kernel that SOSU_KERNEL chooses.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <string_view>
#include <vector>

#include "measure.hpp"
#include "number/kernel.hpp"

namespace sosu::bench {
namespace {

struct Group {
  std::string_view name;
  bool uses_kernel;
  void (*run)();
};

constexpr Group kGroups[] = {{"batch", true, batch_rows},    {"prime", false, one_prime_rows},
                             {"count", true, count_rows},    {"hands", true, hand_rows},
                             {"census", false, census_rows}, {"composites", false, composite_rows},
                             {"hunt", false, hunt_rows},     {"analysis", false, analysis_rows}};

int run(const std::vector<std::string_view>& wanted) {
  for (const std::string_view name : wanted) {
    if (std::none_of(std::begin(kGroups), std::end(kGroups),
                     [&](const Group& g) { return g.name == name; })) {
      std::fprintf(stderr,
                   "no group is named %s: choose from batch, prime, count, hands, census, composites, hunt, "
                   "analysis\n",
                   name.data());
      return 2;
    }
  }
  const char* forced = std::getenv(kKernelVariable);
  if (const auto kernel = choose_kernel(forced != nullptr ? forced : ""); !kernel) {
    const bool unknown = kernel.error() == KernelError::Unknown;
    std::printf("\nKernel %s: %s\n", forced, unknown ? "no such kernel" : "not on this processor");
    return unknown ? 2 : 0;
  }

  bool headed = false;
  for (const Group& group : kGroups) {
    if (!wanted.empty() && std::find(wanted.begin(), wanted.end(), group.name) == wanted.end()) continue;
    // What no kernel affects is measured once, with the fastest.
    if (!group.uses_kernel && active_kernel() != *choose_kernel("")) continue;
    if (!headed) {
      std::printf("\nKernel %s\n", name_of(active_kernel()).data());
      print_heading();
      headed = true;
    }
    group.run();
  }
  return 0;
}

}  // namespace
}  // namespace sosu::bench

int main(int count, char** words) {
  try {
    return sosu::bench::run({words + 1, words + count});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
