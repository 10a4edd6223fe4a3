// Language and theme. Each follows the device until it is chosen.
import { computed, effect, signal } from "@preact/signals";
import * as v from "valibot";
import { stored } from "./storage";

export type Language = "ja" | "en";
export type Theme = "light" | "dark";

const chosen = stored<{ language?: Language; theme?: Theme }>("preferences", {
  version: 1,
  fallback: {},
  schema: v.object({
    language: v.fallback(v.optional(v.picklist(["ja", "en"])), undefined),
    theme: v.fallback(v.optional(v.picklist(["light", "dark"])), undefined),
  }),
});

const deviceLanguage = navigator.languages.find((tag) => /^(ja|en)\b/.test(tag))?.startsWith("ja") ? "ja" : "en";
const darkQuery = matchMedia("(prefers-color-scheme: dark)");
const deviceIsDark = signal(darkQuery.matches);
darkQuery.addEventListener("change", () => {
  deviceIsDark.value = darkQuery.matches;
});

export const language = computed<Language>(() => chosen.value.language ?? deviceLanguage);
export const theme = computed<Theme>(() => chosen.value.theme ?? (deviceIsDark.value ? "dark" : "light"));

export const setLanguage = (language: Language) => chosen.set({ ...chosen.value, language });
export const setTheme = (theme: Theme) => chosen.set({ ...chosen.value, theme });

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dataset.theme = theme.value;
});
