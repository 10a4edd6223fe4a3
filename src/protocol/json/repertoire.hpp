// A player's prime list inside a message: its text, or the name of an upload that holds the text.
#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "notation/prime_list.hpp"
#include "protocol/json/reader.hpp"

namespace sosu {

inline constexpr std::size_t kMaxUploadBytes = std::size_t{4} << 20;
/// A quadruplet counts as four.
inline constexpr std::size_t kMaxRepertoireNumbers = 50'000;

/// A text too long for one message. Jobs on several threads may share it.
class Upload {
 public:
  explicit Upload(std::string text) : text_(std::move(text)) {}

  const std::string& text() const { return text_; }
  /// Nothing if it has too many numbers. Only the first call reads the text.
  const std::optional<PrimeList>& repertoire() const;

 private:
  std::string text_;
  mutable std::once_flag read_;
  mutable std::optional<PrimeList> repertoire_;
};

/// Nothing if the list has too many numbers.
std::optional<ListReading> read_bounded_list(std::string_view text);
ProtocolError list_too_long();

/// The text itself or an upload's, unread. Empty if the field is absent.
std::string decode_repertoire_text(const JsonReader& text);

/// Leaves out wrong entries, mnemonics, composites too large to know that come without their factors, and the
/// end of a list that has too many entries.
PrimeList read_repertoire(std::string_view text);

/// For a job. Nothing if the field is absent.
std::optional<PrimeList> decode_repertoire(const JsonReader& text);
/// The same, for a mind that makes one decision with this hand: see study::within_reach().
std::optional<PrimeList> decode_repertoire(const JsonReader& text, const Hand& hand);

}  // namespace sosu
