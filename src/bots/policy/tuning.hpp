#pragma once
namespace sosu::bots {
#define PARAMS(X)                                                                                            \
  X(kRichness, 0.383, 0.15)                                                                                  \
  X(kAllOutRisk, 0.049, 0.04)                                                                                \
  X(kOtherRisk, 0.011, 0.015) X(kSureRisk, 0.906, 0.025) X(kRiskScale, 1.068, 0.035)                         \
      X(kLeadBias, 0.353, 0.15) X(kBehindBias, -2.040, 0.15) X(kWorthScale, 0.827, 0.2)                      \
          X(kRivalWorth, 0.162, 0.2) X(kFinishBonus, 0.883, 0.25) X(kNoEnder, 0.252, 0.25) X(                \
              kExtraJoker, 0.226, 0.15) X(kMine1, 0.392, 0.2) X(kMine3, 0.105, 0.15) X(kMine6, 0.084, 0.15)  \
              X(kMine11, 0.194, 0.15) X(kMine16, 0.161, 0.15) X(kMine24, 0.427, 0.15) X(kMine36, 0.584, 0.2) \
                  X(kHis1, 0.848, 0.2) X(kHis3, 1.681, 0.15) X(kHis6, -0.504, 0.15) X(kHis11, -0.462, 0.15)  \
                      X(kHis16, -0.052, 0.15) X(kHis24, 0.506, 0.15) X(kHis36, 0.168, 0.2)                   \
                          X(kSmallBehind, 0.567, 0.2) X(kSafety, 0.933, 0.25) X(kQuickFinish, 6.112, 0.6)    \
                              X(kQuickJoker, 1.417, 0.2) X(kQuickCount, -0.032, 0.03)                        \
                                  X(kQuickTrump, 0.555, 0.2) X(kLeafMix, 0.519, 0.15)                        \
                                      X(kDrawBelow, 0.760, 0.05) X(kPassBias, -0.017, 0.025)                 \
                                          X(kFoulBias, 0.121, 0.025) X(kShortfall, 0.1, 0.1)                 \
                                              X(kRevRisk, 0.694, 0.15) X(kCounter, 0.832, 0.1)               \
                                                  X(kHeldGrowth, 3.761, 1) X(kDrawMargin, -0.005, 0.02)
#define E(n, v, s) n,
enum { PARAMS(E) kParams };
#undef E
#define E(n, v, s) v,
inline float kDefaults[] = {PARAMS(E)};
#undef E
inline const float* T = kDefaults;
}  // namespace sosu::bots
namespace sosu::bots {
#define SEARCH(X)                                                                               \
  X(kPriorDeals, 8)                                                                             \
  X(kDrawCredit, 0.1) X(kSearchAbove, 0.4) X(kDrawPrior, 0.75) X(kWorkAMove, 100) X(kWidth, 24) \
      X(kIndifference, 0.01) X(kZ2, 6) X(kA, 0) X(kB, 0) X(kC, 0) X(kD, 0) X(kE, 0) X(kF, 0)
#define E(n, v) n,
enum { SEARCH(E) kSearchParams };
#undef E
#define E(n, v) v,
inline float S[] = {SEARCH(E)};
#undef E
}  // namespace sosu::bots
