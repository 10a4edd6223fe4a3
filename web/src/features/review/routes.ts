import type { Route } from "../../app/route";
import { GamesScreen } from "./GamesScreen";
import { ReplayScreen } from "./ReplayScreen";
import { StatsScreen } from "./StatsScreen";
import { t as statsWords } from "./statsStrings";
import { t } from "./strings";

export const reviewRoutes: Route[] = [
  { path: "games", title: () => t().games, Screen: GamesScreen, tile: { cards: "KKJ", blurb: () => t().blurb } },
  { path: "replay", title: () => t().review, Screen: ReplayScreen },
  { path: "stats", title: () => statsWords().title, Screen: StatsScreen },
];
