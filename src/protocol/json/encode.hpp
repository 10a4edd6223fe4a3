// The protocol's values as JSON, in the forms that docs/protocol.md gives.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>

#include "number/factoring.hpp"
#include "protocol/json/protocol_error.hpp"
#include "rules/seat_view.hpp"
#include "table/settings.hpp"

namespace sosu {

using Json = nlohmann::ordered_json;

/// On one line. Never fails: invalid UTF-8 is replaced.
std::string to_text(const Json& json);

Json encode(std::span<const Card> cards);
Json encode(const Play& play);
Json encode(const Factors& factors);
Json encode(const Action& action);
Json encode(const SeatView& view);
Json encode(const TableSettings& settings);
Json encode(const ProtocolError& error);
/// Each option's value, by key.
Json encode_options(const Rules& rules);

/// The factors of the number that made a play a foul, if one did. Takes up to a few milliseconds.
std::optional<Factors> explain_foul(const Verdict& verdict);
/// By event: the same, if it is a foul.
using Explanations = std::vector<std::optional<Factors>>;
/// Extends `explanations` to every event. The new fouls share one small budget, latest first, so that a long
/// log holds up no other table.
void explain_new_fouls(std::span<const Event> events, Explanations& explanations);
/// `kind`, `reason`, `base`, `product` and `factoring`, where they apply.
Json encode_grounds(const Play& play, const Verdict& verdict, const std::optional<Factors>& explanation);

/// Hides nothing, so pass it through seen_by() first.
Json encode(const Event& event);
/// The same, for a caller that has kept the result of explain_foul().
Json encode(const Event& event, const std::optional<Factors>& explanation);

}  // namespace sosu
