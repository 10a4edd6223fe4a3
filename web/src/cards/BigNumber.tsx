import { MathText } from "../ui/MathText";
import "./cards.css";

/** A number or an equation in large digits. It shrinks as it grows, then wraps; --number-size is the most it gets. */
export function BigNumber({ text }: { text: string }) {
  return (
    <span class="big-number" style={{ "--length": Math.max(text.length, 1) }}>
      <MathText text={text} />
    </span>
  );
}
