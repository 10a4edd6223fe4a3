import { Switch } from "../../ui/controls";
import { isUsedFor, setUsedFor, type Use } from "./list";
import { t } from "./strings";

export function UseSwitch({ use }: { use: Use }) {
  const { name, help } = t().uses[use];
  return <Switch label={name} help={help} value={isUsedFor(use)} onChange={(on) => setUsedFor(use, on)} />;
}
