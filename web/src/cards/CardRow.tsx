// Cards to look at: a plain row, and a whole play with its factors.
import { Fragment } from "preact";
import type { Face, Play } from "../protocol/messages";
import { Card } from "./Card";
import { faceName } from "./faces";

/** Wraps when it must. */
export function CardRow({ faces }: { faces: readonly Face[] }) {
  return (
    <span class="card-row" role="img" aria-label={faces.map(faceName).join(", ")}>
      {faces.map((face, i) => (
        <span key={i} style={{ "--i": i }}>
          <Card face={face} silent />
        </span>
      ))}
    </span>
  );
}

export function FactorCards({ factors }: { factors: readonly Face[][][] }) {
  return (
    <span class="factor-cards">
      {factors.map((power, i) => (
        <Fragment key={i}>
          {i > 0 && <span class="card-sign">×</span>}
          {power.map((faces, level) => (
            <span key={level} class={level > 0 ? "exponent" : undefined} style={{ "--level": level }}>
              {level > 0 && <span class="sr-only">^</span>}
              <CardRow faces={faces} />
            </span>
          ))}
        </Fragment>
      ))}
    </span>
  );
}

export function PlayCards({ play }: { play: Pick<Play, "number" | "factors"> }) {
  return (
    <span class="factor-cards">
      <CardRow faces={play.number} />
      {!!play.factors?.length && (
        <>
          <span class="card-sign">=</span>
          <FactorCards factors={play.factors} />
        </>
      )}
    </span>
  );
}
