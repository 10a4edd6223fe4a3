// Timing for comparisons. The contestants take turns, so that a slow moment of the machine falls on all
// alike.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace sosu::bench {

/// Processor time leaves out what other programs take. Only the wall clock can show what threads gain.
enum class Clock { Processor, Wall };

double seconds_on(Clock clock);

/// Does the work, and returns the answer.
using Contestant = std::function<std::uint64_t()>;

/// The best time of each. Throws if any two answers differ.
std::vector<double> race(int rounds, Clock clock, const std::vector<Contestant>& contestants);

void print_heading();
/// Our time against a peer's, and whether we are at least `target` times as fast. 0 is for no target.
void print_ratio(const std::string& work, double ours, const std::string& peer, double theirs, double target);
void print_limit(const std::string& work, double ours, double limit);
/// A figure that is no time, and whether it reaches `least`.
void print_floor(const std::string& work, double ours, double least, const std::string& unit);

void batch_rows();
void one_prime_rows();
void count_rows();
void hand_rows();
void census_rows();
void composite_rows();
void hunt_rows();
void analysis_rows();

}  // namespace sosu::bench
