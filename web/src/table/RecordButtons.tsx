// A finished game's record (数譜), to copy or to keep as a file.
import { useAnswer } from "../protocol/useAnswer";
import { Icon } from "../ui/Icon";
import { copyText, saveText } from "../ui/share";
import type { TableSession } from "./session";
import { t } from "./strings";

/** Such as sosu-2026-12-25-0930.txt, in local time. */
function fileName(): string {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  return `sosu-${local.slice(0, 16).replace("T", "-").replace(":", "")}.txt`;
}

export function RecordButtons({ session }: { session: TableSession }) {
  // Fetched ahead of the tap, since Safari lets only the tap itself write to the clipboard.
  const { answer, error } = useAnswer({ type: "record" }, session.connection);
  const record = answer?.record ?? "";
  if (error?.code === "sealed") return null;
  return (
    <>
      <button type="button" class="button" disabled={!record} onClick={() => copyText(record)}>
        <Icon name="copy" />
        {t().copyRecord}
      </button>
      <button type="button" class="button" disabled={!record} onClick={() => saveText(fileName(), record)}>
        <Icon name="save" />
        {t().saveRecord}
      </button>
    </>
  );
}
