// The page's wording, and dates and times, in the home's language.

let words = {};
export let language = "";
let locale = "en";

// A language that the page lacks is shown in English.
export async function useLanguage(code) {
  let answer = await fetch(new URL(`words/${encodeURIComponent(code)}.json`, import.meta.url));
  if (!answer.ok) answer = await fetch(new URL(`words/${(code = "en")}.json`, import.meta.url));
  words = await answer.json();
  language = document.documentElement.lang = code;
  // The phone's region decides between 7:00 PM and 19:00.
  locale = navigator.languages.find((one) => one.split("-")[0] === code) ?? code;
}

export function has(key) {
  return key in words;
}

export function t(key, values = {}) {
  return (words[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function capitalized(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function listed(parts) {
  return new Intl.ListFormat(locale, { style: "narrow" }).format(parts);
}

export function alternatives(parts) {
  return new Intl.ListFormat(locale, { type: "disjunction" }).format(parts);
}

export function languageName(code) {
  return capitalized(new Intl.DisplayNames(code, { type: "language" }).of(code));
}

export function amount(number, unit) {
  return new Intl.NumberFormat(locale, { style: "unit", unit, unitDisplay: "long" }).format(number);
}

// The daemon's times are the home's wall clock. They are read as UTC, so that this device's zone cannot shift them.
const formats = new Map();

function format(wallTime, options) {
  const key = locale + JSON.stringify(options);
  if (!formats.has(key)) formats.set(key, new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC" }));
  return formats.get(key).formatToParts(new Date(`${wallTime.length > 10 ? wallTime : `${wallTime}T00:00`}Z`));
}

const whole = (parts) => parts.map((part) => part.value).join("");

export const clockParts = (wallTime) => format(wallTime, { hour: "numeric", minute: "2-digit" });
export const clock = (wallTime) => whole(clockParts(wallTime));
export const longDate = (day) => capitalized(whole(format(day, { weekday: "long", day: "numeric", month: "long" })));
export const weekday = (index, style) => whole(format(`2024-01-0${index + 1}`, { weekday: style })); // Monday is 0

export function shortDate(wallTime, today) {
  const year = today && wallTime.slice(0, 4) !== today.slice(0, 4) ? "numeric" : undefined;
  return whole(format(wallTime, { weekday: "short", day: "numeric", month: "short", year }));
}

export function day(wallTime, today) {
  const days = (Date.parse(wallTime.slice(0, 10)) - Date.parse(today)) / 86_400_000;
  if (Math.abs(days) > 1) return shortDate(wallTime, today);
  return capitalized(new Intl.RelativeTimeFormat(locale, { numeric: "auto" }).format(days, "day"));
}
