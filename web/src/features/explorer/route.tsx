import type { Route } from "../../app/route";
import type { Address } from "../../core/router";
import { Heading } from "../study/parts";
import { ChartPage } from "./ChartPage";
import { HandPage } from "./HandPage";
import { explorerLink, isNewerLink, PAGES } from "./link";
import { NumberPage } from "./NumberPage";
import { t } from "./strings";
import { TablesPage } from "./TablesPage";
import "./explorer.css";

const SCREENS = { hand: HandPage, number: NumberPage, tables: TablesPage, chart: ChartPage };

function ExplorerScreen({ rest, params }: Address) {
  const page = PAGES.find((page) => page === rest) ?? "hand";
  const Screen = SCREENS[page];
  return (
    <div class="page explorer">
      <Heading title={t().title} />
      <nav class="segments explorer-pages" aria-label={t().title}>
        {PAGES.map((name) => (
          <a key={name} href={explorerLink(name)} aria-current={name === page ? "page" : undefined}>
            <span>{t().pages[name]}</span>
          </a>
        ))}
      </nav>
      {isNewerLink(params) ? <p class="error">{t().newer}</p> : <Screen params={params} />}
    </div>
  );
}

export const explorerRoute: Route = {
  path: "explorer",
  title: () => t().title,
  Screen: ExplorerScreen,
  tile: { cards: "Q37", blurb: () => t().blurb },
};
