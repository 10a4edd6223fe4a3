// Our own deck. Suits mean nothing in this game, so a card has none: its pips stand in a ring around the rank.
import type { Face } from "../protocol/messages";
import { faceName, printed } from "./faces";
import "./cards.css";

function Pips({ n }: { n: number }) {
  const dots = Array.from({ length: n }, (_, i) => {
    const angle = (2 * Math.PI * i) / n;
    return `M${(30 + 24 * Math.sin(angle)).toFixed(1)} ${(42 - 24 * Math.cos(angle)).toFixed(1)}h0`;
  });
  return (
    <>
      <circle class="card-ring" cx="30" cy="42" r="24" />
      <path class="card-pips" d={dots.join("")} />
    </>
  );
}

function Ranked({ card, value = 0 }: Face) {
  const court = value > 10;
  return (
    <>
      <Pips n={value} />
      <text class={card === "T" ? "card-rank two-digits" : "card-rank"} x="30" y={card === "T" ? 51.5 : 53}>
        {printed(card)}
      </text>
      {court && <path class="card-crown" d="M22 13.5l-2-9 6 4 4-6 4 6 6-4-2 9z" />}
      {(court || card === "A") && (
        <text class="card-value" x="30" y="80">
          {value}
        </text>
      )}
    </>
  );
}

function Joker({ value }: { value?: number }) {
  return (
    <>
      <g transform={value === undefined ? "translate(0 8)" : "translate(7.5 0) scale(.75)"}>
        <path fill="#ff8a6b" d="M17 38C17 28 14 24 8 27c1-13 17-13 22 11z" />
        <path fill="#7fd6c2" d="M43 38c0-10 3-14 9-11-1-13-17-13-22 11z" />
        <path fill="#f3c254" d="M22 38c0-12 3-20 8-26 5 6 8 14 8 26z" />
        <path fill="#fffdf7" d="M18 39h24a12 13 0 01-24 0z" />
        <path class="card-bells" d="M8 29h0M52 29h0M30 11h0" />
        <path class="card-grin" d="M25 42.5h0m10 0h0m-9 4q4 3.5 8 0" />
      </g>
      {value === undefined ? (
        <text class="card-caption" x="30" y="75">
          JOKER
        </text>
      ) : (
        <text class="card-rank" x="30" y="73">
          {value}
        </text>
      )}
    </>
  );
}

function Back() {
  return (
    <g class="card-weave">
      <rect x="5" y="5" width="50" height="74" rx="4" />
      <circle cx="30" cy="42" r="16" />
      <path d="M30 26a16 16 0 0016 16 16 16 0 00-16 16 16 16 0 00-16-16 16 16 0 0016-16M25 15h10M25 69h10" />
    </g>
  );
}

export function tone({ card, value = 0 }: Face): string {
  if (card === "?") return "back";
  if (card === "X") return "joker";
  return value % 2 === 1 ? "odd" : "even";
}

/** Its width is the CSS variable --card-width. `silent` is for a card whose parent names it. */
export function Card({ face, silent }: { face: Face; silent?: boolean }) {
  return (
    <svg
      class={`card ${tone(face)}`}
      viewBox="0 0 60 84"
      preserveAspectRatio="xMidYMid slice"
      role="img"
      aria-label={faceName(face)}
      aria-hidden={silent}
    >
      {face.card === "?" ? <Back /> : face.card === "X" ? <Joker value={face.value} /> : <Ranked {...face} />}
    </svg>
  );
}
