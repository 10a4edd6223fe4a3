// The requests to `copy/`, and the bytes that the server keeps: JSON in gzip, which it never reads.
import * as v from "valibot";

export type CopyProblem =
  | "unreachable"
  | "cookie"
  | "quota"
  | "too_large"
  | "damaged"
  | "unreadable"
  | "newer"
  | "unknown_code"
  | "devices"
  | "rate_limited";

export class CopyFailure extends Error {
  constructor(readonly problem: CopyProblem) {
    super(problem);
  }
}

export const problemOf = (error: unknown): CopyProblem =>
  error instanceof CopyFailure ? error.problem : "unreachable";

const FORMAT = "sosu-copy";
const VERSION = 1;
const TIMEOUT_MS = 60_000;

const Copy = v.object({
  /** By browser, its last save. */
  saves: v.record(v.string(), v.number()),
  entries: v.record(v.string(), v.unknown()),
});
export type Copy = v.InferOutput<typeof Copy>;

export const NO_COPY: Copy = { saves: {}, entries: {} };

export function packCopy(copy: Copy): Promise<ArrayBuffer> {
  const json = new Blob([JSON.stringify({ format: FORMAT, version: VERSION, ...copy })]);
  return new Response(json.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
}

export async function unpackCopy(response: Response): Promise<Copy> {
  const json = (await response.blob()).stream().pipeThrough(new DecompressionStream("gzip"));
  const copy: unknown = await new Response(json).json().catch(() => undefined);
  if (!v.is(v.object({ format: v.literal(FORMAT), version: v.number() }), copy)) throw new CopyFailure("unreadable");
  if (copy.version > VERSION) throw new CopyFailure("newer");
  if (!v.is(Copy, copy)) throw new CopyFailure("unreadable");
  return { saves: copy.saves, entries: copy.entries };
}

const BY_STATUS: Record<number, CopyProblem> = { 413: "too_large", 428: "cookie", 429: "rate_limited", 507: "quota" };

export interface CopyReply {
  response: Response;
  refusal?: "conflict" | "erased" | "damaged";
  revision: string;
  /** In milliseconds since 1970. */
  saved: number;
  devices: number;
}

/** Throws for any refusal that leaves nothing to do but wait or give up. */
export async function request(
  method: string,
  path: string,
  { revision, body }: { revision?: string; body?: BodyInit } = {},
): Promise<CopyReply> {
  const headers = { "Sosu-Origin": location.origin, ...(revision && { "Sosu-Revision": revision }) };
  const send = () =>
    fetch(`copy/${path}`, { method, headers, body, cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) });
  let response = await send();
  // The refusal has set the cookie.
  if (response.status === 428) response = await send();
  const header = (name: string) => response.headers.get(`Sosu-${name}`) ?? "";
  const reply = {
    response,
    revision: header("Revision"),
    saved: Number(header("Saved")),
    devices: Number(header("Devices")),
  };
  if (response.ok) return reply;
  // A proxy's refusal is not JSON.
  const { error }: { error?: string } = await response.json().catch(() => ({}));
  if (error === "conflict" || error === "erased" || error === "damaged") return { ...reply, refusal: error };
  if (error === "unknown_code" || error === "devices") throw new CopyFailure(error);
  throw new CopyFailure(BY_STATUS[response.status] ?? "unreachable");
}
