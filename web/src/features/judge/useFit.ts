import { useLayoutEffect, useRef } from "preact/hooks";

const SMALLEST = 0.2;
const STEP = 0.92;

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
        if (inner.clientHeight <= box.clientHeight && inner.scrollWidth <= box.clientWidth) break;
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
