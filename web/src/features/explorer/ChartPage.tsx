// What the census has found: the share of primes that a deck can play, by length, and its largest composite.
import { CENSUS } from "./census";
import { LargestComposite } from "./LargestComposite";
import { grouped } from "./parts";
import { t } from "./strings";
import "./chart.css";

const SERIES = ["playable", "plain"] as const;
const GRID = [40, 60, 80, 100];

const x = (digits: number) => 54 + ((digits - 1) * 286) / (CENSUS.length - 1);
const y = (percent: number) => 14 + (100 - percent) * 3;
/** Rounded down, so that only all is 100%. */
const percent = (part: number, whole: number) => Math.floor((10_000 * part) / whole) / 100;

function Line({ series }: { series: (typeof SERIES)[number] }) {
  const points = CENSUS.flatMap(({ digits, primes, [series]: part }) =>
    part === undefined ? [] : [{ digits, share: percent(part, primes) }],
  );
  const last = points.at(-1);
  return (
    <g class={series}>
      <polyline points={points.map(({ digits, share }) => `${x(digits)},${y(share)}`).join(" ")} />
      {points.map(({ digits, share }) => (
        <circle key={digits} cx={x(digits)} cy={y(share)} r="3.5" />
      ))}
      {last && (
        <text
          class="chart-label"
          x={x(last.digits) - (series === "plain" ? 16 : -8)}
          y={y(last.share) + (series === "plain" ? 8 : 22)}
        >
          {series === "plain" ? t().withoutJokers : t().withJokers} {last.share.toFixed(2)}%
        </text>
      )}
    </g>
  );
}

function Share({ part, whole }: { part?: number; whole: number }) {
  return part === undefined ? (
    <td class="muted">{t().uncounted}</td>
  ) : (
    <td>
      <b>{percent(part, whole).toFixed(2)}%</b> <small>{grouped(part)}</small>
    </td>
  );
}

function PlayableShares() {
  return (
    <section class="panel">
      <h2>{t().chart}</h2>
      <p>{t().chartHelp}</p>
      <svg class="chart" viewBox="0 0 352 238" role="img" aria-label={t().chartName}>
        {GRID.map((share) => (
          <g key={share} class="chart-grid">
            <path d={`M46 ${y(share)}H348`} />
            <text x="41" y={y(share) + 4}>
              {share}%
            </text>
          </g>
        ))}
        {CENSUS.map(({ digits }) => (
          <text key={digits} x={x(digits)} y="213">
            {digits}
          </text>
        ))}
        <text x="197" y="233">
          {t().digits}
        </text>
        <Line series="plain" />
        <Line series="playable" />
      </svg>
      <table class="census">
        <thead>
          <tr>
            {[t().digits, t().primes, t().withJokers, t().withoutJokers].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {CENSUS.map((row) => (
            <tr key={row.digits}>
              <th scope="row">{row.digits}</th>
              <td>
                <small>{grouped(row.primes)}</small>
              </td>
              {SERIES.map((series) => (
                <Share key={series} part={row[series]} whole={row.primes} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function ChartPage() {
  return (
    <>
      <PlayableShares />
      <LargestComposite />
    </>
  );
}
