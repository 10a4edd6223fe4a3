// Ctrl-C during games: those so far are still worth keeping, and outside programs must not be left running.
// A command with nothing to keep simply ends on the signal.
#pragma once

#include <chrono>

namespace sosu::cli {

/// The longest that any wait may go without asking interrupted().
inline constexpr std::chrono::milliseconds kWaitSlice{50};

/// From here on SIGINT, SIGTERM and SIGHUP are only noted, and a closed pipe is only a failed write.
void defer_interruptions();
bool interrupted();
/// Returns early if interrupted().
void sleep_until(std::chrono::steady_clock::time_point time);
/// Ends the program by the signal that was noted, if one was.
void honour_interruption();

}  // namespace sosu::cli
