import { render } from "preact";
import { safeguard } from "../features/data/safeguard";
import { App } from "./App";

export async function start(root: HTMLElement): Promise<void> {
  await safeguard();
  render(<App />, root);
}
