// Getting text out of the app: to the clipboard, or into a file.
import { strings } from "../core/i18n";
import { notify } from "../core/notices";

const t = strings(
  { copied: "Copied.", failed: "This browser would not copy it." },
  { copied: "コピーしました。", failed: "このブラウザーではコピーできませんでした。" },
);

/** For plain HTTP on a home network, where browsers withhold the clipboard API. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const area = Object.assign(document.createElement("textarea"), { value: text, className: "sr-only" });
  (document.querySelector("dialog[open]") ?? document.body).append(area);
  area.select();
  const copied = document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(t().copied);
  } catch {
    notify(copyBySelection(text) ? t().copied : t().failed);
  }
}

export function saveText(name: string, text: string, type = "text/plain"): void {
  const url = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
