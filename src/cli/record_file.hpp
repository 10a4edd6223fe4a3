// A file of game records named on the command line, and the sentences for what can be wrong with one.
#pragma once

#include <string>

#include "cli/invocation.hpp"
#include "notation/record/reader.hpp"

namespace sosu::cli {

/// Streams FILE through a RecordReader, under --rules. Throws UsageError if it cannot be read.
void read_record_file(const Invocation& call, RecordReader::GameSink on_game,
                      RecordReader::LineSink on_standard_line = {});

/// The reason and, if there is one, the fix; without the line number.
std::string describe(const RecordProblem& problem, const Rules& rules, Language language);

}  // namespace sosu::cli
