// Text in which "2^3" and towers such as "2^3^2" are set as raised digits.
import type { ComponentChildren } from "preact";

function raised([first, ...rest]: string[]): ComponentChildren {
  return (
    first !== undefined && (
      <sup>
        <span class="sr-only">^</span>
        {first || "□"}
        {raised(rest)}
      </sup>
    )
  );
}

export function MathText({ text }: { text: string }) {
  return <>{text.split(/((?:\^[\d?]*)+)/).map((part, i) => (i % 2 === 1 ? raised(part.slice(1).split("^")) : part))}</>;
}
