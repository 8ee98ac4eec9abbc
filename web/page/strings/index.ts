import type { Language } from "../../src/index.js";
import { checkStrings } from "./check.js";
import { frameStrings } from "./frame.js";
import { gameStrings } from "./games.js";

const stringsIn = (chosen: Language) => ({
  ...frameStrings[chosen],
  ...gameStrings[chosen],
  ...checkStrings[chosen],
});

export let language: Language = "en";
export let text = stringsIn(language);

export function setLanguage(chosen: Language): void {
  if (chosen !== language) [language, text] = [chosen, stringsIn(chosen)];
}
