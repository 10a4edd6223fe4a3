// Dragging one child of a wrapping row to another's place, by mouse or finger.
import { useRef, useState } from "preact/hooks";

/** Less movement than this is a tap. */
const SLOP_PX = 7;

interface Drag {
  from: number;
  to: number;
  x: number;
  y: number;
}

export function useDrag(onDrop: (from: number, to: number) => void) {
  const [drag, setDrag] = useState<Drag | null>(null);
  const dragged = useRef(false);
  const drop = useRef(onDrop);
  drop.current = onDrop;

  function start(down: PointerEvent & { currentTarget: HTMLElement }, from: number) {
    if (!down.isPrimary || down.button !== 0) return;
    // Places are measured once, so that the target does not flicker as the others make room.
    const places = [...(down.currentTarget.parentElement?.children ?? [])].map((child) => {
      const box = child.getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    });
    const origin = places[from];
    if (!origin) return;
    const listening = new AbortController();
    let to = from;
    dragged.current = false;

    const move = (event: PointerEvent) => {
      const dx = event.clientX - down.clientX;
      const dy = event.clientY - down.clientY;
      dragged.current ||= Math.hypot(dx, dy) > SLOP_PX;
      if (!dragged.current) return;
      const offsets = places.map(({ x, y }) => ({ x: origin.x + dx - x, y: origin.y + dy - y }));
      const distances = offsets.map(({ x, y }) => Math.hypot(x, y));
      to = distances.indexOf(Math.min(...distances));
      setDrag({ from, to, x: 0, y: 0, ...offsets[to] });
    };
    const end = (event: PointerEvent) => {
      listening.abort();
      setDrag(null);
      if (event.type === "pointerup" && to !== from) drop.current(from, to);
    };
    const options = { signal: listening.signal };
    addEventListener("pointermove", move, options);
    addEventListener("pointerup", end, options);
    addEventListener("pointercancel", end, options);
  }

  /** The row is rearranged by CSS until the drop, because moving a node would end the touch. */
  function styleOf(index: number) {
    if (!drag) return undefined;
    if (index !== drag.from) return { order: 2 * index };
    return { order: 2 * drag.to + Math.sign(drag.to - drag.from), translate: `${drag.x}px ${drag.y}px` };
  }

  /** Whether a click is only the end of a drag. A click made by a key has no `detail`. */
  const endsDrag = (click: MouseEvent) => dragged.current && click.detail > 0;

  return { start, styleOf, endsDrag, lifted: drag?.from };
}
