// Safari on an iPhone or iPad erases a site's storage after a week away, and an app on its Home Screen starts with none.

/** Only Safari has `standalone`, and a Mac has no touch screen. */
const standalone: unknown = navigator.maxTouchPoints > 0 ? Reflect.get(navigator, "standalone") : undefined;

export const inIphoneBrowser = standalone === false;
export const onHomeScreen = standalone === true;
