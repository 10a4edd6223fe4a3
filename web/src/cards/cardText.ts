/** For a box that takes cards. No input mode means "Latin", but the one for an email address brings those keys up. */
export const CARD_TEXT = {
  inputmode: "email",
  autocomplete: "off",
  autocapitalize: "off",
  autoCorrect: "off",
  spellcheck: false,
} as const;
