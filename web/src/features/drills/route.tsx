// #/drills lists the drills, and #/drills/NAME is a round of one.
import type { Route } from "../../app/route";
import { type Address, href } from "../../core/router";
import { DRILLS, type Drill } from "../../protocol/messages";
import { Tile } from "../../ui/Tile";
import { entries, isUsedFor, listText } from "../primes/list";
import { drillLink } from "../primes/selection";
import { UseSwitch } from "../primes/UseSwitch";
import { Heading } from "../study/parts";
import { DrillScreen } from "./DrillScreen";
import { SplitScreen } from "./SplitScreen";
import { standing } from "./schedule";
import { t } from "./strings";

const CARDS: Record<Drill, string> = {
  primes: "QK",
  lookalikes: "9A",
  checks: "7JK",
  quadruplets: "82X",
  largest: "9J",
  composites: "623",
  finishes: "823",
};

function DrillsScreen({ rest, params }: Address) {
  if (rest === "split") return <SplitScreen />;
  const chosen = DRILLS.find((drill) => drill === rest);
  if (chosen) return <DrillScreen key={`${chosen}?${params}`} drill={chosen} params={params} />;
  const mine = entries.value.filter(({ prime }) => prime).map(({ value }) => value);
  const own = standing("primes", mine);
  return (
    <div class="page">
      <Heading title={t().title} />
      <p>{t().intro}</p>
      <nav class="tiles" aria-label={t().title}>
        {mine.length > 0 && (
          <Tile
            href={drillLink()}
            cards="6QJ"
            title={t().limited}
            blurb={t().mine(mine.length)}
            badge={own.seen > 0 && t().standing(own.seen, own.due)}
          />
        )}
        {DRILLS.map((drill) => {
          // With the switch on, this drill is the one above.
          if (drill === "primes" && mine.length > 0 && isUsedFor("drills")) return null;
          const { seen, due } = standing(drill);
          const { name, blurb } = t().drills[drill];
          return (
            <Tile
              key={drill}
              href={href(`drills/${drill}`)}
              cards={CARDS[drill]}
              title={name}
              blurb={blurb}
              badge={seen > 0 && t().standing(seen, due)}
            />
          );
        })}
        <Tile href={href("drills/split")} cards="8KJ" title={t().split.name} blurb={t().split.blurb} />
      </nav>
      {listText() && (
        <div class="panel">
          <UseSwitch use="drills" />
        </div>
      )}
    </div>
  );
}

export const drillsRoute: Route = {
  path: "drills",
  title: () => t().title,
  Screen: DrillsScreen,
  tile: { cards: "9A", blurb: () => t().blurb },
};
