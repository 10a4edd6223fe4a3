// Simultaneous perturbation: nudge every number at once, play the nudge against its opposite, follow the
// winner.
#include <vector>

#include "self_play.hpp"

namespace sosu::training {
namespace {

struct Knob {
  float* value;
  float nudge;
};

std::vector<Knob> knobs_of(bots::Style& style) {
  bots::Tuning& t = style.tuning;
  std::vector<Knob> knobs = {{&t.richness, 0.15F},   {&t.all_out_risk, 0.04F}, {&t.other_risk, 0.015F},
                             {&t.sure_risk, 0.03F},  {&t.risk_scale, 0.03F},   {&t.revolution_risk, 0.15F},
                             {&t.safety, 0.25F},     {&t.finish, 0.8F},        {&t.joker_cost, 0.25F},
                             {&t.trump_cost, 0.2F},  {&t.mending, 0.15F},      {&t.counter, 0.1F},
                             {&t.draw_below, 0.05F}, {&t.pass_bias, 0.025F},   {&t.foul_bias, 0.025F}};
  if (style.network != nullptr) return knobs;
  bots::Formula& f = style.formula;
  for (float* term : {&f.leading, &f.behind, &f.short_behind, &f.ready, &f.no_ender, &f.worth, &f.joker})
    knobs.push_back({term, 0.2F});
  for (float& term : f.own_size) knobs.push_back({&term, 0.15F});
  for (float& term : f.rival_size) knobs.push_back({&term, 0.15F});
  return knobs;
}

}  // namespace

bots::Style tune(const bots::Mind& mind, bots::Style style, int deals) {
  Random random(1);
  bots::Style up = style;
  bots::Style down = style;
  const std::vector<Knob> knobs = knobs_of(style);
  const std::vector<Knob> up_knobs = knobs_of(up);
  const std::vector<Knob> down_knobs = knobs_of(down);
  for (int i = 0; i < deals; ++i) {
    for (std::size_t k = 0; k < knobs.size(); ++k) {
      const float nudge = random.below(2) == 0 ? knobs[k].nudge : -knobs[k].nudge;
      *up_knobs[k].value = *knobs[k].value + nudge;
      *down_knobs[k].value = *knobs[k].value - nudge;
    }
    const Position deal = sosu::deal({}, 2, random, 0);
    const float gain = paired_score(deal, mind, up, down, random.next()) - 0.5F;
    const float rate = 0.03F * static_cast<float>(deals - i) / static_cast<float>(deals);
    for (std::size_t k = 0; k < knobs.size(); ++k)
      *knobs[k].value += rate * gain * (*up_knobs[k].value - *knobs[k].value);
  }
  return style;
}

}  // namespace sosu::training
