// The menu of rules and levels comes from the host, which also says whether a choice can be dealt.
import { useEffect, useState } from "preact/hooks";
import { host } from "../protocol/host";
import type { Answer, HostError } from "../protocol/messages";

type Options = Answer<"options">;

/** `options` stays at the last good answer while there is an `error`, so that the form can be put right. */
export function useOptions(rules: string, players: number): { options?: Options; error?: HostError } {
  const [result, setResult] = useState<{ options?: Options; error?: HostError }>({});
  useEffect(() => {
    let wanted = true;
    const ask = (rules: string, players: number) => host.request({ type: "options", rules, players });
    void ask(rules, players).then(async (reply) => {
      const menu = reply.type === "answer" ? reply : (result.options ?? (await ask("official", 2)));
      if (!wanted) return;
      setResult({ options: "presets" in menu ? menu : undefined, error: reply.type === "error" ? reply : undefined });
    });
    return () => {
      wanted = false;
    };
  }, [rules, players]);
  return result;
}
