// Addresses are "#/PATH/REST?PARAMS", so that the app works from any folder of any static host.
import { signal } from "@preact/signals";

export interface Address {
  path: string;
  rest: string;
  params: URLSearchParams;
}

function parse(): Address {
  const [, path = "", rest = "", query = ""] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  return { path, rest, params: new URLSearchParams(query) };
}

export const address = signal(parse());
addEventListener("hashchange", () => {
  address.value = parse();
});

export function href(path: string, params?: Record<string, string>): string {
  return `#/${path}${params ? `?${new URLSearchParams(params)}` : ""}`;
}

/** A whole link to pass on. LINE's own web view has separate storage, and this parameter makes it use the browser. */
export const shareable = (target: string): string =>
  `${location.origin}${location.pathname}?openExternalBrowser=1${target}`;

/** With `replace`, the Back button skips the current screen. */
export function navigate(target: string, { replace = false } = {}): void {
  if (replace) location.replace(target);
  else location.assign(target);
}
