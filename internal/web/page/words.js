/** @type {Record<string, string>} */
let templates = {};

/** @param {Record<string, string>} words the server's catalogue, in one language */
export function learnWords(words) {
  templates = words;
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} values by the names in the template
 * @returns {string}
 */
export function word(key, values = {}) {
  return templates[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * @param {string} time
 * @returns {string} such as "3 minutes ago"
 */
export function ago(time) {
  const seconds = Math.max(0, (Date.now() - Date.parse(time)) / 1000);
  const format = new Intl.RelativeTimeFormat(document.documentElement.lang);
  if (seconds < 60) return word("justNow");
  if (seconds < 3600) return format.format(-Math.floor(seconds / 60), "minute");
  if (seconds < 86400) return format.format(-Math.floor(seconds / 3600), "hour");
  return format.format(-Math.floor(seconds / 86400), "day");
}

/**
 * @param {string} text
 * @param {string} query
 * @returns {boolean} whether the text holds every word of the query, whatever its spaces and letter case
 */
export function matches(text, query) {
  const squeezed = text.normalize().toLowerCase().replaceAll(" ", "");
  return query.normalize().toLowerCase().split(/\s+/).every((part) => squeezed.includes(part));
}
