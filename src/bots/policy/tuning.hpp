#pragma once
namespace sosu::bots {
#define PARAMS(X)                                                                                            \
  X(kRichness, 0.5, 0.15)                                                                                    \
  X(kAllOutRisk, 0.1, 0.04) X(kOtherRisk, 0.03, 0.015) X(kSureRisk, 0.95, 0.025) X(kRiskScale, 0.93, 0.035)  \
      X(kLeadBias, 0.5, 0.15) X(kBehindBias, -0.5, 0.15) X(kWorthScale, 1, 0.2) X(kRivalWorth, 0.7, 0.2)     \
          X(kFinishBonus, 0.7, 0.25) X(kNoEnder, 0.7, 0.25) X(kExtraJoker, 0, 0.15) X(kMine1, 0.5, 0.2)      \
              X(kMine3, 0.4, 0.15) X(kMine6, 0.1, 0.15) X(kMine11, 0, 0.15) X(kMine16, 0, 0.15)              \
                  X(kMine24, 0.1, 0.15) X(kMine36, 0, 0.2) X(kHis1, 0.3, 0.2) X(kHis3, 0.4, 0.15)            \
                      X(kHis6, 0.1, 0.15) X(kHis11, 0, 0.15) X(kHis16, 0, 0.15) X(kHis24, 0.1, 0.15)         \
                          X(kHis36, 0, 0.2) X(kSmallBehind, 0.5, 0.2) X(kSafety, 1, 0.25)                    \
                              X(kQuickFinish, 3, 0.6) X(kQuickJoker, 0.8, 0.2) X(kQuickCount, 0.02, 0.03)    \
                                  X(kQuickTrump, 0.6, 0.2) X(kLeafMix, 0.5, 0.15) X(kDrawBelow, 0.8, 0.05)   \
                                      X(kPassBias, 0, 0.025) X(kFoulBias, 0, 0.025) X(kShortfall, 0.4, 0.15) \
                                          X(kRevRisk, 0.6, 0.15) X(kCounter, 1, 0.1) X(kHeldGrowth, 1, 1)    \
                                              X(kDrawMargin, 0, 0.02)
#define E(n, v, s) n,
enum { PARAMS(E) kParams };
#undef E
#define E(n, v, s) v,
inline float kDefaults[] = {PARAMS(E)};
#undef E
inline const float* T = kDefaults;
}  // namespace sosu::bots
