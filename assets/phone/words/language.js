// Arabic or English, from the desktop's own catalogues. A string that is written here as it is
// there, in the same context, shares its translation: see tools/translate.py.
//
// Figures and names are wrapped in Unicode isolates. Without them, Arabic text turns −75 into 75−,
// and a Latin name can flip the sentence around it.

import { fetchJson } from "../files.js";
import { kept } from "../keep.js";

/** In Qt's order. */
const PLURALS = { ar: ["zero", "one", "two", "few", "many", "other"], en: ["one", "other"] };

export const NATIVE_NAMES = { ar: "العربية", en: "English" };
/** A raised dot would pass for the Arabic-Indic zero. */
export const SEPARATOR = "\u00a0 |\u00a0 ";

/** @type {"ar" | "en"} */
export let language = "en";
/** @type {Record<string, Record<string, string[]>>} */
let catalogue = {};
let plurals = new Intl.PluralRules(language);

/** The player's choice, or else the first of the phone's languages that we speak. */
export async function loadLanguage() {
  const wishes = [kept.language, ...navigator.languages.map((tag) => tag.split("-")[0])];
  const wanted = wishes.find((code) => code in PLURALS) === "ar" ? "ar" : "en";
  catalogue = await fetchJson(`words/${wanted}.json`);
  language = wanted;
  plurals = new Intl.PluralRules(language);
  document.documentElement.lang = language;
  document.documentElement.dir = language === "ar" ? "rtl" : "ltr";
  document.title = translate("PageStack", "Trix");
}

/**
 * As Qt's. The context and the source must be plain literals.
 * @param {string} context @param {string} source @param {string} [_comment] @param {number} [count]
 */
export function translate(context, source, _comment, count) {
  const forms = catalogue[context]?.[source] ?? [];
  if (count === undefined) return forms[0] || source;
  const form = forms[PLURALS[language].indexOf(plurals.select(count))] || source;
  return form.replace("%Ln", digits(count));
}

/** For English that the host sends, and that the desktop has marked for the catalogues.
 * @param {string} context @param {string} source */
export function lookUp(context, source) {
  return catalogue[context]?.[source]?.[0] || source;
}

/** @param {string} text @param {Record<string, string>} values For its `{placeholders}`. */
export function fill(text, values) {
  return text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** A player's own words, which cannot change the sentence's direction. @param {string} text */
export function isolated(text) {
  return `\u2068${text}\u2069`;
}

/** @param {string} text */
export function leftToRight(text) {
  return `\u2066${text}\u2069`;
}

/** @param {number} value */
export function number(value) {
  return leftToRight((value < 0 ? "−" : "") + digits(Math.abs(value)));
}

/** For one that stands on its own, where the Arabic-Indic zero would be a speck. @param {number} value */
export function figure(value) {
  return value === 0 && digits(0) !== "0" ? translate("words", "zero") : number(value);
}

/** @param {number} value */
export function signed(value) {
  return value > 0 ? leftToRight(`+${digits(value)}`) : figure(value);
}

/** @param {string[]} items */
export function listed(items) {
  return items.join(translate("words", ", ", "between the items of a list"));
}

/** @param {number} value */
function digits(value) {
  const eastern = language === "ar" && kept.arabicDigits;
  if (!eastern) return String(value);
  return String(value).replace(/[\d.]/g, (sign) => "٠١٢٣٤٥٦٧٨٩"[Number(sign)] ?? "٫");
}
