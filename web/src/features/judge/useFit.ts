import { useLayoutEffect, useRef } from "preact/hooks";

const SMALLEST = 0.2;
const STEP = 0.92;

/** By layout alone: `scrollWidth` would count a title that is three times its size while it is being stamped. */
const fits = (inner: Element, box: Element): boolean =>
  inner.clientHeight <= box.clientHeight &&
  [...inner.querySelectorAll("*")].every((part) => part.clientWidth <= box.clientWidth);

/** Lowers the CSS variable --fit from 1 until the element's one child fits inside it. */
export function useFit(content: string) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = ref.current;
    const inner = box?.firstElementChild;
    if (!box || !inner) return;
    const fit = () => {
      for (let scale = 1; scale > SMALLEST; scale *= STEP) {
        box.style.setProperty("--fit", String(scale));
        if (fits(inner, box)) break;
      }
    };
    // It also reports the first size, before the first paint.
    const observer = new ResizeObserver(fit);
    observer.observe(box);
    void document.fonts.ready.then(fit);
    return () => observer.disconnect();
  }, [content]);
  return ref;
}
