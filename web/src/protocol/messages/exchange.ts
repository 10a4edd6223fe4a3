// The two kinds of message that a client sends.
import * as v from "valibot";
import { typed } from "./values";

/** It changes nothing, so it is asked again after a lost connection. */
export const query = <Q extends v.ObjectEntries, A extends v.ObjectEntries>(request: Q, answer: A) => ({
  request: v.object(request),
  reply: typed("answer", answer),
  repeatable: true,
});

/** It changes something, so only its sender knows whether to send it again. */
export const command = <Q extends v.ObjectEntries, R extends v.GenericSchema>(request: Q, reply: R) => ({
  request: v.object(request),
  reply,
  repeatable: false,
});

export const Done = typed("answer", {});
