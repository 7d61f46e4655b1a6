// Code generated from Go's types by "go test -run Types -update-types". DO NOT EDIT.

/** @typedef {{ rows: number, columns: number, corner: [number, number], viewBox: string, markup: string }} Backdrop */
/** @typedef {{ origin: number, titles: string[], recorded: boolean, layers: FilmLayer[], stamps: FilmStamp[], differs: string, backdrops: Backdrop[], moments: FilmMoment[], labels: Record<string, string>, events: FilmEvent[], parting: number, opening: number, leastCell: number, mostCell: number }} Film */
/** @typedef {{ text: string, notable: boolean, cells: [number, number][] }} FilmEvent */
/** @typedef {{ backdrop: number, events: number[], under: string, over: string, captions: string[], unknown: number[], layers: number[][] }} FilmFrame */
/** @typedef {{ name: string, empty: number, words: Record<number, string> }} FilmLayer */
/** @typedef {Time & { title: string, frames: (FilmFrame | null)[], ended: [boolean, boolean], parted: boolean, remark?: string, differs: [number, number][] }} FilmMoment */
/** @typedef {Stamp & { drawings: Record<number, string>, tints: Record<number, string> }} FilmStamp */
/** @typedef {{ layer: number, tint: number, unless: number, urgent: boolean, only: number, rides: number, overRoutes: boolean }} Stamp */
/** @typedef {{ step: number, phase: string }} Time */

export {};
