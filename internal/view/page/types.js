// The shapes of the page's data. film.go and stamps.go say what each field means.

/**
 * @typedef {object} Film
 * @property {number} origin
 * @property {string[]} titles
 * @property {boolean} recorded
 * @property {Layer[]} layers
 * @property {Stamp[]} stamps
 * @property {string} differs
 * @property {Backdrop[]} backdrops
 * @property {Record<string, string>} labels
 * @property {Happening[]} events
 * @property {PackedMoment[]} moments
 * @property {number} parting
 * @property {number} opening
 * @property {number} leastCell
 * @property {number} mostCell
 */

/** @typedef {[number, number]} Place a row and a column of the whole board, from 0 */
/** @typedef {{name: string, empty: number, words: Record<number, string>}} Layer */
/** @typedef {{rows: number, columns: number, corner: Place, viewBox: string, markup: string}} Backdrop */
/** @typedef {Omit<Moment, "frames"> & {frames: (PackedFrame | null)[]}} PackedMoment */
/** @typedef {Omit<Frame, "backdrop" | "events"> & {backdrop: number, events: number[]}} PackedFrame */

/**
 * @typedef {object} Stamp
 * @property {number} layer
 * @property {string} markup
 * @property {Record<number, string> | null} byValue
 * @property {number} size
 * @property {number} room
 * @property {number} most
 * @property {number} hue
 * @property {number} unless
 * @property {boolean} urgent
 * @property {number} only
 * @property {number} rides
 * @property {number} depth
 */

/** @typedef {{text: string, notable: boolean, cells: Place[]}} Happening */

/**
 * One frame of one run.
 * @typedef {{backdrop: Backdrop, events: Happening[], under: string, over: string, captions: string[], unknown: number[], layers: number[][]}} Frame
 */

/**
 * A frame of each run. A run that has ended stays at its last frame. Until the runs have parted,
 * nothing is marked as different.
 * @typedef {{step: number, phase: string, title: string, remark?: string, frames: Frame[], ended: boolean[], differs: Place[], parted: boolean}} Moment
 */

export {};
