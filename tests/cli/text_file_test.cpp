#include "cli/text_file.hpp"

#include <gtest/gtest.h>

#include <filesystem>

#include "cli/run_sosu.hpp"
#include "notation/data_files.hpp"

namespace sosu::test {
namespace {

// Short files, which encoding detectors get wrong. Each NAME.txt has its text, in UTF-8, in NAME.expected.
TEST(TextFile, ReadsEachSampleAsItWasWritten) {
  int samples = 0;
  for (std::filesystem::path path : std::filesystem::directory_iterator(data_path("encodings"))) {
    if (path.extension() != ".txt") continue;
    ++samples;
    cli::TextFile file(path, cli::Language::English);
    std::string text;
    while (const auto line = file.next_line()) text.append(*line).push_back('\n');
    EXPECT_EQ(text, file_text(path.replace_extension(".expected"))) << path;
  }
  EXPECT_GT(samples, 0);
}

TEST(TextFile, CutsALineOneBytePastItsLimit) {
  const ScratchFolder folder;
  cli::TextFile file(folder.write("f", "123456789\n123\n"), cli::Language::English, 4);
  EXPECT_EQ(file.next_line(), "12345");
  EXPECT_EQ(file.next_line(), "123");
}

}  // namespace
}  // namespace sosu::test
