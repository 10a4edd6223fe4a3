// Faces for the seats. A computer player has more corners the stronger it is, and always a prime number of them.
import { lookUp } from "../core/i18n";

const LOOKS = {
  weak: { corners: 3, colour: "#8fdc9e", face: "M15 21h2m6 0h2M18 26q2 2 4 0" },
  normal: { corners: 5, colour: "#86c5f5", face: "M15 17v2m10-2v2M15 25q5 4 10 0" },
  strong: { corners: 7, colour: "#ff9d73", face: "M12 15l5 2m11-2l-5 2M15 20h0m10 0h0M16 27q5 1 9-2" },
  master: { corners: 11, colour: "#c9adf7", face: "M11 17q3 2 6 0m6 0q3 2 6 0M11 27q6 1 9-4 3 5 9 4" },
  oracle: { corners: 13, colour: "#f3c254", face: "M9 20q11-12 22 0-11 12-22 0M20 18v4" },
};

function polygon(corners: number): string {
  const points = Array.from({ length: corners }, (_, i) => {
    const angle = (2 * Math.PI * i) / corners;
    return `${20 + 17 * Math.sin(angle)},${(corners === 3 ? 23 : 20.5) - 17 * Math.cos(angle)}`;
  });
  return points.join(" ");
}

export function Avatar({ bot }: { bot?: string }) {
  const look = bot === undefined ? undefined : (lookUp(LOOKS, bot) ?? LOOKS.normal);
  return (
    <svg class="avatar" viewBox="0 0 40 40" aria-hidden="true">
      {look ? (
        <polygon points={polygon(look.corners)} fill={look.colour} stroke={look.colour} stroke-width="5" />
      ) : (
        <circle cx="20" cy="20" r="19" fill="#ffdfb8" />
      )}
      <path d={look?.face ?? "M7 15q11 0 16-7 3 6 10 7M15 20v1m10-1v1M16 27q4 3 8 0"} />
    </svg>
  );
}
