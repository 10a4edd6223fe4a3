// Run by the build: writes the manuals below the working folder.
#include <filesystem>
#include <fstream>

#include "manuals.hpp"

namespace {

bool write_file(const std::filesystem::path& path, const std::string& content) {
  std::error_code ignored;
  std::filesystem::create_directories(path.parent_path(), ignored);
  std::ofstream file(path);
  return static_cast<bool>(file << content << std::flush);
}

}  // namespace

int main() {
  using sosu::cli::Language;
  const bool written = write_file("en/sosu.1", sosu::cli::man_page(Language::English)) &&
                       write_file("ja/sosu.1", sosu::cli::man_page(Language::Japanese)) &&
                       write_file("bash/sosu", sosu::cli::bash_completion()) &&
                       write_file("zsh/_sosu", sosu::cli::zsh_completion());
  return written ? 0 : 1;
}
