#include "bots/policy/style.hpp"

namespace sosu::bots {
namespace {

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

}  // namespace

constexpr Style kPlannerStyle = {true, kPlannerTuning, kPlannerFormula};
constexpr Style kCarefulStyle = {false, kPlannerTuning, kPlannerFormula};

}  // namespace sosu::bots
