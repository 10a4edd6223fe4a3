// What a backup or a link holds, and what taking it would change here.
import { type Part, restored } from "../../core/backup";
import { KINDS, workIn } from "./kinds";
import { t } from "./strings";

export function Contents({ parts, replace = false }: { parts: Part[]; replace?: boolean }) {
  const rows = KINDS.flatMap((kind) => {
    const part = parts.find(({ entry }) => entry.name === kind);
    const here = new Set(workIn(kind));
    const theirs = part ? workIn(kind, part.data).length : 0;
    const after = part ? workIn(kind, restored(part, replace)) : [...here];
    const lost = here.size - after.filter((key) => here.has(key)).length;
    return here.size + theirs > 0 ? { kind, here: here.size, theirs, after: after.length, lost } : [];
  });
  const damaged = parts.filter(({ fault }) => fault).map(({ entry }) => entry.name);
  return (
    <>
      {rows.length === 0 ? (
        <p class="muted">{t().onlySettings}</p>
      ) : (
        <table class="data-contents">
          <thead>
            <tr>
              <td />
              <th scope="col">{t().columns.theirs}</th>
              <th scope="col">{t().columns.here}</th>
              <th scope="col">{t().columns.after}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ kind, here, theirs, after, lost }) => (
              <tr key={kind}>
                <th scope="row">{t().kinds[kind]}</th>
                <td>{theirs}</td>
                <td>{here}</td>
                <td>
                  <b>{after}</b> {lost > 0 && <small class="error">{t().lost(lost)}</small>}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {damaged.length > 0 && <p class="error">{t().partlyDamaged([...new Set(damaged.map(nameOf))])}</p>}
    </>
  );
}

export const nameOf = (entry: string): string => t().kinds[KINDS.find((kind) => kind === entry) ?? "other"];
