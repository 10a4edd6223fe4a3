import type { Route } from "../../app/route";
import { RulesGuide } from "../../guide/RulesGuide";
import { t } from "../../guide/strings";

function RulesScreen() {
  return (
    <div class="page">
      <h1>{t().title}</h1>
      <RulesGuide />
    </div>
  );
}

export const rulesRoute: Route = {
  path: "rules",
  title: () => t().title,
  Screen: RulesScreen,
  tile: { cards: "57", blurb: () => t().blurb },
};
