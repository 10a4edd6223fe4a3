import { strings } from "../core/i18n";
import { language, setLanguage, setTheme, theme } from "../core/preferences";
import { Icon } from "./Icon";

const t = strings({ light: "Light theme", dark: "Dark theme" }, { light: "ライトテーマ", dark: "ダークテーマ" });

/** Each button offers the other choice. */
export function PreferenceButtons() {
  const otherLanguage = language.value === "ja" ? "en" : "ja";
  const otherTheme = theme.value === "dark" ? "light" : "dark";
  return (
    <>
      <button type="button" class="button quiet" lang={otherLanguage} onClick={() => setLanguage(otherLanguage)}>
        {otherLanguage === "ja" ? "日本語" : "English"}
      </button>
      <button
        type="button"
        class="button quiet"
        aria-label={t()[otherTheme]}
        title={t()[otherTheme]}
        onClick={() => setTheme(otherTheme)}
      >
        <Icon name={otherTheme === "dark" ? "moon" : "sun"} />
      </button>
    </>
  );
}
