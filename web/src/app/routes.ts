// Every screen. Tiles stand on the start screen in this order.

import { dataRoutes } from "../features/data/routes";
import { judgeRoute } from "../features/judge/route";
import { onlineRoutes } from "../features/online/routes";
import { playRoutes } from "../features/play/routes";
import { reviewRoutes } from "../features/review/routes";
import { rulesRoute } from "../features/rules/route";
import { studyRoutes } from "../features/study/routes";
import { tutorialRoute } from "../features/tutorial/route";
import type { Route } from "./route";

export const routes: Route[] = [
  ...playRoutes, // Play stays first.
  tutorialRoute,
  ...onlineRoutes,
  judgeRoute,
  ...studyRoutes,
  ...reviewRoutes,
  rulesRoute,
  ...dataRoutes,
];
