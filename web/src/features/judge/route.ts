import type { Route } from "../../app/route";
import { JudgeScreen } from "./JudgeScreen";
import { t } from "./strings";

export const judgeRoute: Route = {
  path: "judge",
  title: () => t().title,
  Screen: JudgeScreen,
  tile: { cards: "9A", blurb: () => t().blurb },
  bare: true,
};
