import { strings } from "../core/i18n";
import { Icon } from "./Icon";

const t = strings({ close: "Close" }, { close: "閉じる" });

export function CloseButton({ onClick }: { onClick(): void }) {
  return (
    <button type="button" class="button quiet" aria-label={t().close} onClick={onClick}>
      <Icon name="close" />
    </button>
  );
}
