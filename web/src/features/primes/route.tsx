import type { Route } from "../../app/route";
import { Heading } from "../study/parts";
import { AddPanel } from "./AddPanel";
import { ListPanel } from "./ListPanel";
import { listText, USES } from "./list";
import { MetPanel, NextPanel } from "./Offers";
import { t } from "./strings";
import { UseSwitch } from "./UseSwitch";
import "./primes.css";

function PrimesScreen() {
  return (
    <div class="page">
      <Heading title={t().title} />
      <AddPanel />
      <MetPanel />
      <ListPanel />
      <NextPanel />
      {listText() && (
        <section class="panel">
          <h2>{t().use}</h2>
          {USES.map((use) => (
            <UseSwitch key={use} use={use} />
          ))}
        </section>
      )}
    </div>
  );
}

export const primesRoute: Route = {
  path: "primes",
  title: () => t().title,
  Screen: PrimesScreen,
  tile: { cards: "6QJ", blurb: () => t().blurb },
};
