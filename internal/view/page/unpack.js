/** @import { Film, Happening, Moment, Shot } from "./types.js" */

export const NONE = -1;

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const DIGIT_VALUES = new Uint8Array(128);
[...DIGITS].forEach((digit, value) => (DIGIT_VALUES[digit.charCodeAt(0)] = value));

/**
 * Reads what pack.go wrote. Counts pass 2^32, so it uses no bit operators.
 * @param {string} packed
 * @param {Float64Array} [guess]
 * @returns {Float64Array}
 */
function unpack(packed, guess = new Float64Array()) {
  let at = 0;
  const read = () => {
    for (let token = 0, weight = 1; ; weight *= 32) {
      const digit = DIGIT_VALUES[packed.charCodeAt(at++)];
      token += (digit % 32) * weight;
      if (digit < 32) return token;
    }
  };
  const length = read();
  if (at === packed.length && length === guess.length) return guess;
  const values = new Float64Array(length);
  values.set(guess.subarray(0, length));
  for (let index = 0; at < packed.length; ) {
    const token = read();
    if (token % 2 === 0) index += token / 2;
    else values[index++] += Math.floor(token / 4) * (token % 4 === 1 ? 1 : -1);
  }
  return values;
}

/**
 * @param {Film} film
 * @param {string} packed
 * @returns {Happening}
 */
function unpackEvent(film, packed) {
  const [pattern, notable, cellCount, ...numbers] = unpack(packed);
  const cells = numbers.splice(0, cellCount);
  return { text: film.patterns[pattern].replace(/0/g, () => String(numbers.shift())), notable: notable === 1, cells };
}

/**
 * @param {Film} film
 * @param {number[][]} run
 * @param {Happening[]} events
 * @returns {Shot[]}
 */
function unpackRun(film, run, events) {
  /** @type {Float64Array[]} */
  let lists = [];
  return run.map(([backdrop, ...packs]) => {
    lists = packs.map((pack, i) => {
      const ticks = film.layers[i - 2]?.role === "timer";
      return unpack(film.packs[pack], ticks ? lists[i]?.map((left) => Math.max(left - 1, 0)) : lists[i]);
    });
    const [told, path, ...layers] = lists;
    return { backdrop: film.backdrops[backdrop], events: Array.from(told, (number) => events[number]), path, layers };
  });
}

/**
 * @param {Film} film
 * @returns {Moment[]}
 */
export function unpackMoments(film) {
  const events = (film.events ?? []).map((packed) => unpackEvent(film, packed));
  const runs = film.runs.map((run) => unpackRun(film, run, events));
  /** @type {Float64Array | undefined} */
  let differs;
  return film.moments.map((moment, index) => ({
    ...moment,
    shots: moment.shots.map((shot, side) => runs[side][shot]),
    ended: moment.shots.map((shot, side) => shot === runs[side].length - 1 && shot === film.moments[index - 1]?.shots[side]),
    differs: (differs = unpack(film.packs[moment.differs], differs)),
  }));
}

/**
 * What a layer holds in a cell: one value, or a crowd's one for each direction.
 * @param {Film} film
 * @param {Shot} shot
 * @param {number} layer
 * @param {number} cell
 * @returns {Float64Array}
 */
export function valuesAt(film, shot, layer, cell) {
  const width = film.layers[layer].role === "crowd" ? film.arrows.length : 1;
  return shot.layers[layer].subarray(cell * width, (cell + 1) * width);
}
