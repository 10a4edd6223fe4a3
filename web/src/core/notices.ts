// Short messages that float over whatever screen is open.
import { signal } from "@preact/signals";

const SHOWN_MS = 5000;

export const notice = signal("");
let timer: number | undefined;

export function notify(text: string): void {
  notice.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => {
    notice.value = "";
  }, SHOWN_MS);
}
