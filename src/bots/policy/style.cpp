#include "bots/policy/style.hpp"

#include "bots/policy/network.hpp"

namespace sosu::bots {
namespace {

// In the order of the fields, as train_bots prints them.
constexpr Tuning kPlannerTuning = {0.562F, 0.044F, 0.0F,   0.885F, 0.997F, 0.676F,  0.983F, 5.466F,
                                   1.369F, 0.417F, 0.503F, 0.877F, 0.784F, -0.048F, 0.110F};
constexpr Formula kPlannerFormula = {0.208F,
                                     -2.074F,
                                     -0.418F,
                                     0.567F,
                                     -0.387F,
                                     0.769F,
                                     0.236F,
                                     {0.064F, 0.270F, 0.227F, 0.145F, 0.118F, 0.537F, 0.491F},
                                     {-1.097F, -1.993F, 0.724F, 0.479F, 0.128F, -0.249F, -0.322F}};
constexpr Tuning kLearnedTuning = {0.552F, 0.083F, 0.018F, 0.927F, 1.0F,   0.474F, 1.489F, 6.321F,
                                   1.284F, 0.354F, 0.638F, 0.771F, 0.745F, 0.008F, 0.070F};

constexpr Network kLearnedNetwork = Network::from_thousandths({
#include "bots/policy/network_weights.inc"
});

}  // namespace

constexpr Style kPlannerStyle = {true, kPlannerTuning, nullptr, kPlannerFormula};
constexpr Style kCarefulStyle = {false, kPlannerTuning, nullptr, kPlannerFormula};
constexpr Style kLearnedStyle = {true, kLearnedTuning, &kLearnedNetwork, {}};

}  // namespace sosu::bots
