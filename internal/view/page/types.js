// The shapes of the page's data. film.go and stamps.go say what each field means.

/**
 * @typedef {object} Film
 * @property {number} origin
 * @property {Layer[]} layers
 * @property {string[]} arrows
 * @property {Stamp[]} stamps
 * @property {string} differs
 * @property {Backdrop[]} backdrops
 * @property {Record<string, string>} labels
 * @property {Happening[]} events
 * @property {{title: string, shots: PackedShot[]}[]} runs
 * @property {PackedMoment[]} moments
 * @property {number} parting
 * @property {number} opening
 * @property {number} leastCell
 * @property {number} mostCell
 */

/** @typedef {{name: string, role: string, tiles?: string[], hidden: boolean, symbol: boolean}} Layer */
/** @typedef {{rows: number, columns: number, viewBox: string, markup: string}} Backdrop */
/** @typedef {{step: number, phase: string, title: string, remark?: string, shots: number[], differs: number[]}} PackedMoment */
/** @typedef {{backdrop: number, events: number[], path: number[], changes: number[][]}} PackedShot */

/**
 * @typedef {object} Stamp
 * @property {number} layer
 * @property {number} slot
 * @property {number} empty
 * @property {string} markup
 * @property {string[] | null} byValue
 * @property {number} size
 * @property {number} room
 * @property {number} most
 * @property {number} hue
 * @property {number} unless
 * @property {number} rides
 * @property {number} depth
 */

/** @typedef {{text: string, notable: boolean, cells: number[]}} Happening */

/**
 * One frame of one run.
 * @typedef {{backdrop: Backdrop, events: Happening[], path: number[], layers: number[][]}} Shot
 */

/**
 * A shot of each run. A run that has ended stays at its last shot. Until the runs have parted,
 * nothing is marked as different.
 * @typedef {{step: number, phase: string, title: string, remark?: string, shots: Shot[], ended: boolean[], differs: number[], parted: boolean}} Moment
 */

export {};
