// Any text as a play: it is refused, or it is judged and keeps its meaning in the standard form.
#include "notation/plain_text.hpp"
#include "notation/typed_play.hpp"
#include "target.hpp"

void sosu::fuzz_text(std::string_view text) {
  if (const auto cards = read_cards(text, HiddenCards::Allow)) {
    const auto again = read_cards(to_string(*cards), HiddenCards::Allow);
    require(again && *again == *cards, "cards read back");
  }

  const auto play = read_play(text);
  if (!play) {
    const std::string& blamed = play.error().text;
    return require(printable(blamed, blamed.size()) == blamed, "an error is safe to print");
  }
  const auto again = read_play(to_string(*play));
  require(again && to_string(*again) == to_string(*play), "a play reads back");
  require(judge(*again, {}, {}) == judge(*play, {}, {}), "the standard form gets the same verdict");

  const auto readings = read_typed_play(text, Hand(*read_cards("AA23579TJQKX")), {}, {});
  require(readings && !readings->empty() && readings->size() <= kMaxReadings, "a typed play has a reading");
}
