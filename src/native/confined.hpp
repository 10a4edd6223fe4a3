// Holds work that cannot be interrupted to a deadline, by giving it a process that can be ended.
#pragma once

#include <chrono>
#include <functional>
#include <vector>

#include "number/natural.hpp"

namespace sosu {

using Deadline = std::chrono::steady_clock::time_point;
using ReportNumber = std::function<void(const Natural&)>;

/// Runs `work` in a child process, in a scratch folder that is then removed, and returns what it reported
/// before it finished, crashed or ran out of time. For a program with one thread, since it forks.
std::vector<Natural> run_confined(Deadline deadline, const std::function<void(const ReportNumber&)>& work);

/// For confined work: ends its process after this much more of the processor, however busy the machine is.
void limit_processor_time(std::chrono::microseconds time);

}  // namespace sosu
