// #/analysis is the board, if the address has a position. Otherwise, and at #/analysis/setup, one is entered.
import type { Route } from "../../app/route";
import type { Address } from "../../core/router";
import { Heading } from "../study/parts";
import { BoardPage } from "./BoardPage";
import { isNewer, readPlace } from "./link";
import { SetupPage } from "./SetupPage";
import { t } from "./strings";
import "./analysis.css";

function Page({ rest, params }: Address) {
  if (isNewer(params)) return <p class="error">{t().newer}</p>;
  if (rest === "setup" || !(params.get("hand") || params.has("record"))) return <SetupPage params={params} />;
  const place = readPlace(params);
  if (!place) return <p class="error">{t().damaged}</p>;
  return <BoardPage key={JSON.stringify(place.start)} place={place} params={params} />;
}

function AnalysisScreen(address: Address) {
  return (
    <div class="page analysis">
      <Heading title={t().title} />
      <Page {...address} />
    </div>
  );
}

export const analysisRoute: Route = {
  path: "analysis",
  title: () => t().title,
  Screen: AnalysisScreen,
  tile: { cards: "KQK", blurb: () => t().blurb },
};
