// Asking the host for what a screen shows.
import { useEffect, useState } from "preact/hooks";
import type { Connection } from "./connection";
import { host } from "./host";
import type { Answer, ClientMessage, HostError, MessageType, Reply } from "./messages";

export interface Asking<T> {
  answer?: T;
  error?: HostError;
  retry(): void;
}

/** Asks again whenever the message changes, and cancels a query whose answer is no longer wanted. */
export function useAnswer<T extends MessageType>(
  message: { type: T } & ClientMessage<T>,
  connection?: Connection,
): Asking<Answer<T>>;
export function useAnswer(message: ClientMessage, connection = host): Asking<Answer<MessageType>> {
  const [tries, setTries] = useState(0);
  const [last, setLast] = useState<{ key: string; reply: Reply<MessageType> }>();
  const key = JSON.stringify([message, tries]);
  const reply = last?.key === key ? last.reply : undefined;
  const retry = () => setTries((n) => n + 1);
  useEffect(() => {
    const asking = new AbortController();
    void connection.request(message, asking.signal).then((reply) => asking.signal.aborted || setLast({ key, reply }));
    return () => asking.abort();
  }, [key]);
  return reply?.type === "error" ? { error: reply, retry } : { answer: reply, retry };
}
