// The protocol's values, read from JSON. What these return is good only if the reader has no error
// afterwards.
#pragma once

#include <string>

#include "protocol/json/reader.hpp"
#include "rules/action.hpp"
#include "rules/position.hpp"
#include "table/settings.hpp"

namespace sosu {

inline constexpr std::size_t kMaxNameCharacters = 20;

/// `official` if the field is absent.
Rules decode_rules(const JsonReader& text);
Play decode_play(const JsonReader& text);
/// From text such as "K7A".
Cards decode_cards(const JsonReader& text, HiddenCards hidden = HiddenCards::Refuse);
/// A person's name, made safe to show; empty if the field is absent.
std::string decode_name(const JsonReader& text);

/// Players cannot claim what only a clock or the host decides, such as a pass by timeout.
enum class ActionSource { Player, Journal };
Action decode_action(const JsonReader& action, ActionSource source = ActionSource::Player);

/// All of a table's settings but its seats.
TableSettings decode_terms(const JsonReader& settings);
/// One of bot_levels().
std::string decode_bot(const JsonReader& level);
/// Only an event seats bots alone.
enum class People { Needed, Optional };
/// Also checks that the seats can be dealt in under the rules.
TableSettings decode_settings(const JsonReader& settings, People people = People::Needed);
/// Also checks that the position can be set up at this table.
Setup decode_start(const JsonReader& start, const TableSettings& settings);

}  // namespace sosu
