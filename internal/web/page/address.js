// The address holds the problem, the tab and the chosen files, so that a reload and Back bring them back.

/** @typedef {Record<string, string | string[]>} Changes "" removes a part */

/** @returns {URLSearchParams} */
export function address() {
  return new URLSearchParams(location.hash.slice(1));
}

/**
 * @param {Changes} changes
 * @param {URLSearchParams} parts
 * @returns {string}
 */
export function linkTo(changes, parts = address()) {
  for (const [key, values] of Object.entries(changes)) {
    parts.delete(key);
    for (const value of [values].flat().filter(Boolean)) parts.append(key, value);
  }
  return `#${parts}`;
}

/**
 * @param {Changes} parts
 * @returns {string} a link that keeps nothing of the present address
 */
export function freshLink(parts) {
  return linkTo(parts, new URLSearchParams());
}

/**
 * Goes to a changed address. The page follows it even if it is the same.
 * @param {Changes} changes
 */
export function go(changes) {
  const link = linkTo(changes);
  if (link !== location.hash) history.pushState(null, "", link);
  dispatchEvent(new HashChangeEvent("hashchange"));
}
