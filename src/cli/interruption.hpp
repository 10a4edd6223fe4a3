// Ctrl-C during a match: the games so far are still worth reporting, and outside programs must not be left
// running.
#pragma once

namespace sosu::cli {

/// From now on SIGINT, SIGTERM and SIGHUP are only noted.
void defer_interruptions();
bool interrupted();
/// Ends the program by the signal that was noted, if one was.
void honour_interruption();

}  // namespace sosu::cli
