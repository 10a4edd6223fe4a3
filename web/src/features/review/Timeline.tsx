// The graph of the chance of winning, and the ways to move along it.
import { useState } from "preact/hooks";
import { nameAt, type Sitter } from "../../board/seating";
import { Icon } from "../../ui/Icon";
import type { Analysis } from "./analysis";
import { t } from "./strings";
import { percent } from "./wording";

interface Props {
  analysis: Pick<Analysis, "positions" | "chances" | "turningPoints">;
  sitters: readonly Sitter[];
  /** Whose chance is drawn, until the reader takes another side. */
  hero: number;
  step: number;
  onStep(step: number): void;
}

function Graph({ analysis, sitters, hero, step, onStep }: Props) {
  const last = analysis.positions.turns.length;
  const chances = analysis.chances.value;
  const x = (step: number) => (100 * step) / Math.max(last, 1);
  const y = (step: number, seat = hero) => 100 * (1 - (chances[step]?.[seat] ?? 0));
  // The line breaks wherever a hand is not known. A lone point is drawn as a dot.
  const curve = (seat: number) =>
    chances.map((known, at) => (known ? `${chances[at - 1] ? "L" : "M"}${x(at)} ${y(at, seat)}h0` : "")).join("");
  const area = chances
    .map((known, at) => {
      if (!known) return "";
      return `${chances[at - 1] ? "" : `M${x(at)} 100`}L${x(at)} ${y(at)}${chances[at + 1] ? "" : "V100Z"}`;
    })
    .join("");
  const seek = ({ currentTarget, clientX, buttons }: PointerEvent) => {
    if (buttons !== 1 || !(currentTarget instanceof Element)) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    onStep(Math.max(0, Math.min(last, Math.round((last * (clientX - left)) / width))));
  };
  const turningPoints = analysis.turningPoints.value;
  const label = t().graph(
    nameAt(sitters, hero),
    turningPoints.map((turn) => turn + 1),
  );
  return (
    <svg class="graph" role="img" aria-label={label} onPointerDown={seek} onPointerMove={seek}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <rect class="graph-ground" width="100" height="100" />
        <path class="graph-area" d={area} />
        <path class="graph-even" d={`M0 ${100 - 100 / sitters.length}H100`} />
        {sitters.length > 2 &&
          sitters.map((_, seat) => seat !== hero && <path key={seat} class="graph-other" d={curve(seat)} />)}
        <path class="graph-line" d={curve(hero)} />
        {turningPoints.map((turn) => (
          <path key={turn} class="graph-turning" d={`M${x(turn)} ${y(turn)}L${x(turn + 1)} ${y(turn + 1)}`} />
        ))}
        <path class="graph-cursor" d={`M${x(step)} 0V100`} />
      </svg>
      {turningPoints.map((turn) => (
        <circle key={turn} class="graph-mark" cx={`${x(turn)}%`} cy={`${y(turn)}%`} r="4.5" />
      ))}
    </svg>
  );
}

export function Timeline(props: Props) {
  const { analysis, sitters, step, onStep } = props;
  const [hero, setHero] = useState(props.hero);
  const last = analysis.positions.turns.length;
  const chances = analysis.chances.value[step];
  const chance = chances?.[hero];
  const next = analysis.chances.value[step + 1]?.[hero];
  const stepButton = (to: number, icon: "back" | "next", label: string) => {
    const beyond = to < 0 || to > last;
    return (
      <button
        type="button"
        class="button"
        aria-label={label}
        aria-disabled={beyond}
        onClick={() => beyond || onStep(to)}
      >
        <Icon name={icon} />
      </button>
    );
  };
  return (
    <section class="timeline" aria-label={t().timeline}>
      <p class="timeline-legend">
        <select aria-label={t().side} value={hero} onChange={(event) => setHero(event.currentTarget.selectedIndex)}>
          {sitters.map(({ name }, seat) => (
            <option key={seat} value={seat}>
              {t().chanceOf(name)}
            </option>
          ))}
        </select>{" "}
        {chances === null ? (
          <span class="muted">{t().noChance}</span>
        ) : (
          <>
            <b>
              {chance === undefined ? "…" : percent(chance)}
              {next !== undefined && ` → ${percent(next)}`}
            </b>
            <small>{t().turningPoint}</small>
          </>
        )}
      </p>
      {stepButton(step - 1, "back", t().previous)}
      <div>
        <Graph {...props} hero={hero} />
        <input
          type="range"
          min={0}
          max={last}
          value={step}
          aria-label={t().position}
          aria-valuetext={step < last ? t().turn(step + 1) : t().end}
          onInput={(event) => onStep(event.currentTarget.valueAsNumber)}
        />
      </div>
      {stepButton(step + 1, "next", t().next)}
    </section>
  );
}
