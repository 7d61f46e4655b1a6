/** @import { Moment } from "./unpack.js" */

// The address holds the case, the step and the theme, so that a reload or a link brings them back.

/** Browsers refuse a page that changes its address more often. */
const PAUSE_MILLISECONDS = 120;

/**
 * @param {string} key
 * @returns {string | null}
 */
export function addressed(key) {
  return new URLSearchParams(location.hash.slice(1)).get(key);
}

/**
 * A step's address leads to its last phase, unless it names another.
 * @param {Moment[]} moments
 * @returns {number | undefined}
 */
export function addressedMoment(moments) {
  const [step, phase] = [addressed("step"), addressed("phase")];
  const indexes = [...moments.keys()].filter((index) => String(moments[index].step) === step);
  return indexes.find((index) => moments[index].phase === phase) ?? indexes.at(-1);
}

/**
 * @param {Moment[]} moments
 * @param {number} index
 * @param {string} number the case, or "" if there is only one
 * @param {string} theme or "" for the system's
 * @returns {string}
 */
export function addressOf(moments, index, number, theme) {
  const { step, phase } = moments[index];
  const parts = { case: number, step: String(step), phase: moments[index + 1]?.step === step ? phase : "", theme };
  return `#${new URLSearchParams(Object.entries(parts).filter(([, value]) => value))}`;
}

/** Keeps the address bar up to date. */
export class AddressBar {
  wanted = "";
  pausing = false;

  /** @param {string} address */
  write(address) {
    this.wanted = address;
    if (this.pausing || address === location.hash) return;
    history.replaceState(null, "", new URL(address, location.href));
    this.pausing = true;
    setTimeout(() => {
      this.pausing = false;
      if (location.hash === address) this.write(this.wanted); // or else the reader has typed another
    }, PAUSE_MILLISECONDS);
  }
}
