#include "cli/text_file.hpp"

#include <fcntl.h>
#include <iconv.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <system_error>
#include <utility>

#include "cli/invocation.hpp"
#include "cli/output.hpp"
#include "notation/plain_text.hpp"

namespace sosu::cli {
namespace {

constexpr std::size_t kChunkBytes = 65536;
/// Past this, a line is not worth skipping to the end of: it may have none.
constexpr std::size_t kMaxSkippedBytes = std::size_t{128} << 20;

/// From one encoding to UTF-8.
class Decoder {
 public:
  /// `unit` is the bytes to skip where the input is not valid.
  Decoder(const char* encoding, std::size_t unit) : state_(iconv_open("UTF-8", encoding)), unit_(unit) {
    if (reinterpret_cast<std::intptr_t>(state_) == -1) {
      throw UsageError(std::string("this system's iconv cannot read ") + encoding);
    }
  }
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  ~Decoder() { iconv_close(state_); }

  /// Moves `input` to the end of `output`, leaving behind a character that is cut short.
  /// False if anything had to become U+FFFD.
  bool decode(std::string& input, std::string& output) {
    bool valid = true;
    char* from = input.data();
    std::size_t from_left = input.size();
    const std::size_t start = output.size();
    std::size_t to_left = 3 * input.size();
    output.resize(start + to_left);
    char* to = output.data() + start;
    while (iconv(state_, &from, &from_left, &to, &to_left) == static_cast<std::size_t>(-1) &&
           errno == EILSEQ) {
      valid = false;
      to = std::copy_n("\xef\xbf\xbd", 3, to);
      to_left -= 3;
      const std::size_t skipped = std::min(unit_, from_left);
      from += skipped;
      from_left -= skipped;
    }
    output.resize(output.size() - to_left);
    input.erase(0, input.size() - from_left);
    return valid;
  }

 private:
  iconv_t state_;
  std::size_t unit_;
};

bool is_utf8(std::string_view text) {
  if (std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; })) return true;
  while (!text.empty()) {
    const std::size_t before = text.size();
    if (take_code_point(text) == 0xfffd && before - text.size() == 1) return false;
  }
  return true;
}

/// By the byte order mark or, without one, by the zero byte that each line end and ASCII character has.
const char* utf16_order(std::string_view start) {
  if (start.starts_with("\xff\xfe")) return "UTF-16LE";
  if (start.starts_with("\xfe\xff")) return "UTF-16BE";
  std::array<std::ptrdiff_t, 2> zeros{};
  for (std::size_t i = 0; i < start.size(); ++i) zeros[i % 2] += start[i] == 0 ? 1 : 0;
  if (2 * (zeros[0] + zeros[1]) <= std::ranges::count(start, '\n')) return nullptr;
  return zeros[1] >= zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

}  // namespace

class TextFile::Reader {
 public:
  Reader(const std::string& path, Language language, std::size_t most_line_bytes)
      : name_(name_of(path, language)),
        language_(language),
        most_line_bytes_(most_line_bytes),
        descriptor_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (descriptor_ < 0) refuse_with_errno();
  }
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;
  ~Reader() { close(descriptor_); }

  const std::string& name() const { return name_; }
  bool all_utf8() const { return !wide_ && !cp932_; }

  std::optional<std::string_view> next_line() {
    if (!std::exchange(begun_, true)) begin();
    line_.clear();
    std::size_t length = 0;
    while (at_ < text_.size() || refill()) {
      if (std::exchange(after_return_, false) && text_[at_] == '\n') {
        ++at_;
        continue;
      }
      const auto from = text_.cbegin() + static_cast<std::ptrdiff_t>(at_);
      const auto end = std::find_if(from, text_.cend(), [](char c) { return c == '\n' || c == '\r'; });
      const auto size = static_cast<std::size_t>(end - from);
      line_.append(text_, at_, std::min(size, most_line_bytes_ + 1 - line_.size()));
      length += size;
      at_ += size;
      if (length > kMaxSkippedBytes) refuse({"it has a line that does not end", "終わりのない行があります"});
      if (at_ < text_.size()) {
        after_return_ = text_[at_++] == '\r';
        return decoded_line();
      }
    }
    if (length == 0) return std::nullopt;
    return decoded_line();
  }

 private:
  void begin() {
    require_apart_from_output(descriptor_, name_, language_);
    // A short first line from a pipe must not wait for a second.
    while (raw_.size() < 4 && !raw_.ends_with('\n') && read_chunk()) {
    }
    if (raw_.starts_with("PK\x03\x04") || raw_.starts_with("\xd0\xcf\x11\xe0")) {
      refuse({"it is a workbook or a document, not text; export it as CSV or plain text",
              "テキストではなく、表計算や文書のファイルです。CSV かテキストで書き出してください"});
    }
    if (const char* order = utf16_order(raw_)) wide_.emplace(order, 2);
    accept_chunk();
    if (wide_ && text_.find('\0') != std::string::npos)
      refuse({"it is not a text file", "テキストファイルではありません"});
    if (text_.starts_with("\xef\xbb\xbf")) at_ = 3;
  }

  bool read_chunk() {
    if (ended_) return false;
    const std::size_t kept = raw_.size();
    raw_.resize(kept + kChunkBytes);
    ssize_t got = 0;
    do {
      got = read(descriptor_, raw_.data() + kept, kChunkBytes);
    } while (got < 0 && errno == EINTR);
    if (got < 0) refuse_with_errno();
    raw_.resize(kept + static_cast<std::size_t>(got));
    ended_ = got == 0;
    return !ended_;
  }

  void accept_chunk() {
    text_.clear();
    at_ = 0;
    if (wide_) {
      wide_->decode(raw_, text_);
    } else {
      text_.swap(raw_);
    }
  }

  bool refill() {
    while (read_chunk()) {
      accept_chunk();
      if (!text_.empty()) return true;
    }
    if (raw_.empty()) return false;
    // Half a character: to drop it would turn 613 into 61.
    raw_.clear();
    text_ = "\xef\xbf\xbd";
    at_ = 0;
    return true;
  }

  /// Line by line, since files get joined together and pasted into.
  std::string_view decoded_line() {
    if (line_.size() > most_line_bytes_ || is_utf8(line_)) return line_;
    if (!cp932_) cp932_.emplace("CP932", 1);
    std::string bytes = line_;
    decoded_.clear();
    if (cp932_->decode(bytes, decoded_) && bytes.empty()) return decoded_;
    decoded_.clear();
    for (std::string_view rest = line_; !rest.empty();) append_code_point(decoded_, take_code_point(rest));
    return decoded_;
  }

  [[noreturn]] void refuse(const Text& why) const { refuse_because(say(language_, why)); }

  [[noreturn]] void refuse_with_errno() const {
    const int error = errno;
    if (error == ENOENT) refuse({"there is no such file", "ファイルがありません"});
    if (error == EISDIR) refuse({"it is a folder", "フォルダーです"});
    refuse_because(std::generic_category().message(error));
  }

  [[noreturn]] void refuse_because(const std::string& why) const {
    throw UsageError(say(language_, {"cannot read {}: {}", "{} を読めません: {}"}, name_, why));
  }

  std::string name_;
  Language language_;
  std::size_t most_line_bytes_;
  int descriptor_;
  bool begun_ = false;
  bool ended_ = false;
  /// The last line ended in CR, so an LF may still belong to it.
  bool after_return_ = false;

  std::optional<Decoder> wide_;
  std::optional<Decoder> cp932_;

  /// Bytes go from the file to raw_, to text_ (out of UTF-16), to line_, and perhaps to decoded_ (out of
  /// CP932).
  std::string raw_;
  std::string text_;
  std::size_t at_ = 0;
  std::string line_;
  std::string decoded_;
};

TextFile::TextFile(const std::string& path, Language language, std::size_t most_line_bytes)
    : reader_(std::make_unique<Reader>(path, language, most_line_bytes)) {}

TextFile::~TextFile() = default;

std::optional<std::string_view> TextFile::next_line() {
  return reader_->next_line();
}

std::string TextFile::name_of(const std::string& path, Language language) {
  return path == "-" ? say(language, {"standard input", "標準入力"}) : printable(path, 200);
}

const std::string& TextFile::name() const {
  return reader_->name();
}

bool TextFile::all_utf8() const {
  return reader_->all_utf8();
}

}  // namespace sosu::cli
