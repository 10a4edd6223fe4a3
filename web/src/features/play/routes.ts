import type { Route } from "../../app/route";
import { GameLinkScreen, GameScreen } from "./GameScreen";
import { SetupScreen } from "./SetupScreen";
import { t } from "./strings";

export const playRoutes: Route[] = [
  { path: "game", title: () => t().game, Screen: GameScreen, bare: true },
  { path: "new", title: () => t().game, Screen: GameLinkScreen, bare: true },
  { path: "setup", title: () => t().settings, Screen: SetupScreen },
];
