// A table at which this browser's player sits: hints know their list, and the primes that they meet are kept.
import type { ComponentProps } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { TableScreen } from "../../table/TableScreen";
import { myRepertoire } from "../primes/list";
import { noteMet } from "../primes/met";

export function OwnTable(props: Omit<ComponentProps<typeof TableScreen>, "repertoire">) {
  const state = props.session.state.value;
  useLayoutEffect(() => noteMet(state?.events ?? []), [state]);
  return <TableScreen {...props} repertoire={myRepertoire("hints")} />;
}
