// Keeps this browser and its copy on the server in step: fetch, merge, and save if the copy lacks anything.
import { effect, signal, untracked } from "@preact/signals";
import * as v from "valibot";
import { notify } from "../../core/notices";
import { lastChange } from "../../core/storage";
import {
  type Copy,
  CopyFailure,
  type CopyProblem,
  type CopyReply,
  NO_COPY,
  packCopy,
  problemOf,
  request,
  unpackCopy,
} from "./copyClient";
import { acknowledge, dropLedgers, exists, lastSave, mergeCopy, standing } from "./copyMerge";
import { hasSomethingToLose, isCopied } from "./kinds";
import { t } from "./strings";

const PAUSE_MS = 1000;
/** A large copy is saved less often, to spare a phone's data plan. */
const BYTES_PER_MS = 20;
const FIRST_RETRY_MS = 5000;
const LAST_RETRY_MS = 300_000;
const MOST_CONFLICTS = 5;

export const copyState = signal<"unknown" | "none" | "erased" | { saved: number; devices: number }>("unknown");
export const copyProblem = signal<CopyProblem | null>(null);
/** A change is waiting for its save. */
export const saving = signal(false);

/** The server's copy, as last seen. */
let held: { revision?: string; copy: Copy; damaged?: boolean } = { copy: NO_COPY };
let bytes = 0;
let timer: number | undefined;
let retryMs = FIRST_RETRY_MS;

async function download(): Promise<CopyReply> {
  const reply = await request("GET", "data", { revision: exists(held.copy) ? held.revision : undefined });
  const { response, revision, refusal } = reply;
  // Some other page, such as a Wi-Fi network's sign-in.
  if (!revision) throw new CopyFailure("unreachable");
  if (response.status === 200) held = { revision, copy: await unpackCopy(response) };
  else if (refusal || revision !== held.revision) held = { revision, copy: NO_COPY, damaged: refusal === "damaged" };
  return reply;
}

function noteErased(): void {
  held = { copy: NO_COPY };
  standing.set({ ...standing.value, erased: true });
  dropLedgers();
  copyState.value = "erased";
}

/** With `asked`, the player wants a copy, even after erasing one or with nothing to put in it. */
async function exchange(asked: boolean): Promise<void> {
  for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts++) {
    let reply = await download();
    const { revision, damaged } = held;
    if (!exists(held.copy) && !asked) {
      // The server remembers an erasure by the cookie, and the browser does if the cookie is lost.
      if (revision === "erased" || standing.refresh().data.erased) return noteErased();
      if (!hasSomethingToLose()) {
        copyState.value = "none";
        if (damaged) throw new CopyFailure("damaged");
        return;
      }
    }
    if (standing.value.erased) standing.set({ ...standing.value, erased: undefined });
    const wasEmpty = !standing.value.last && !hasSomethingToLose();
    const { next, newer } = mergeCopy(held.copy);
    if (wasEmpty && hasSomethingToLose()) notify(t().filled);
    if (next) {
      const body = await packCopy(next);
      bytes = body.byteLength;
      reply = await request("PUT", "data", { revision, body });
      if (reply.refusal) continue;
      held = { revision: reply.revision, copy: next };
      if (damaged) notify(t().repaired);
      acknowledge(next);
    }
    copyState.value = { saved: reply.saved, devices: reply.devices };
    if (newer) throw new CopyFailure("newer");
    return;
  }
  throw new CopyFailure("unreachable");
}

let queue: Promise<unknown> = Promise.resolve();

function inTurn<T>(job: () => Promise<T>): Promise<T> {
  // Two tabs that both made a first save would each be given a cookie, and one copy would be left with no owner.
  const locked = () => (!standing.value.last && navigator.locks ? navigator.locks.request("sosu.copy", job) : job());
  const result = queue.then(locked);
  queue = result.catch(() => {});
  return result;
}

function syncIn(ms: number): void {
  timer ??= setTimeout(syncCopy, ms);
}

/** Never fails: a problem is shown, and it tries again. */
export function syncCopy({ asked = false } = {}): Promise<void> {
  return inTurn(async () => {
    clearTimeout(timer);
    timer = undefined;
    try {
      await exchange(asked);
      copyProblem.value = null;
      retryMs = FIRST_RETRY_MS;
    } catch (error) {
      const problem = problemOf(error);
      // The app has its own notice for a lost connection.
      if (problem !== copyProblem.value && problem !== "unreachable") notify(t().notSaved(t().failures[problem]));
      copyProblem.value = problem;
      syncIn(retryMs);
      retryMs = Math.min(2 * retryMs, LAST_RETRY_MS);
    }
    saving.value = timer !== undefined;
  });
}

/** Resolves after the first exchange. */
export function startCopy(): Promise<void> {
  effect(() => {
    const entry = lastChange.value?.entry;
    untracked(() => {
      if (!entry || !isCopied(entry) || copyState.value === "erased") return;
      if (copyState.value === "none" && !hasSomethingToLose()) return;
      saving.value = true;
      syncIn(PAUSE_MS + bytes / BYTES_PER_MS);
    });
  });
  addEventListener("online", () => syncCopy());
  addEventListener("visibilitychange", () => (!document.hidden || saving.value) && syncCopy());
  return syncCopy();
}

export const eraseCopy = (): Promise<void> =>
  inTurn(async () => {
    await request("DELETE", "data");
    noteErased();
    copyProblem.value = null;
  });

export const makeLink = (): Promise<{ code: string; seconds: number }> =>
  inTurn(async () => {
    await exchange(true);
    const { response } = await request("POST", "link");
    return v.parse(v.object({ code: v.string(), seconds: v.number() }), await response.json());
  });

export async function previewLink(code: string): Promise<{ copy: Copy; saved: number; linked: boolean }> {
  const { response, refusal, saved } = await request("POST", "preview", { body: code });
  if (refusal) throw new CopyFailure(refusal === "damaged" ? "damaged" : "unknown_code");
  return { copy: await unpackCopy(response), saved, linked: response.headers.has("Sosu-Linked") };
}

export async function joinLink(code: string): Promise<void> {
  await inTurn(async () => {
    for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts++) {
      // The server may delete this browser's own copy, so all of it must be here first.
      await download();
      if (exists(held.copy) && mergeCopy(held.copy).newer) throw new CopyFailure("newer");
      // Storage that is no longer new leaves the other device its game and its seats.
      lastSave();
      const { refusal } = await request("POST", "claim", { revision: held.revision, body: code });
      if (!refusal) return;
    }
    throw new CopyFailure("unreachable");
  });
  await syncCopy();
}
