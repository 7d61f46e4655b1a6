// What the server sends. Every string in it is text, already in the reader's language.

/**
 * @typedef {{ language: string, words: Record<string, string>, folder: string, suffixes: string[], passed_over: string[] }} Start
 * @typedef {{ problem: string, source: string, stamp: string }} Basis
 * @typedef {{ progress?: string, bases?: Basis[], result?: unknown, notice?: string, error?: string,
 *   needs_consent?: boolean, end?: boolean }} Line
 * @typedef {{ verdict: string, scope: string, label: string, is_stale: boolean }} Badge
 * @typedef {Badge & { source: string, time: string }} LastVerdict
 * @typedef {{ key: string, id: string, title: string, about: string, search: string, last?: LastVerdict }} Row
 * @typedef {{ heading: string, prose: string, code?: string }} Section
 * @typedef {{ input: string, output: string }} Sample
 * @typedef {{ key: string, title: string, link: string, is_folder: boolean, has_starter: boolean,
 *   java_file: string, sections: Section[], samples: Sample[], example: string, replay: string, fault: string }} Problem
 * @typedef {{ id: string, seems: string, rule: string, where: string, caveat: string }} Misreading
 * @typedef {{ sections: Section[], pitfalls: Misreading[] }} Approach
 * @typedef {{ path: string, modified: string, is_own: boolean, question: string }} SourceFile
 * @typedef {{ svg: string, captions: string[], legend: { svg: string, meaning: string }[] }} Board
 * @typedef {{ verdict: string, input: string, expected: string, actual: string, stderr: string, boards: Board[] }} Counterexample
 * @typedef {{ heading: string, cells: string[][] }} Grid
 * @typedef {{ headline: string, doubts: string[], grids: Grid[], origin: number, marked: [number, number][],
 *   events_heading: string, events: string[], first: number, last: number, exact: boolean }} OwnRun
 * @typedef {Badge & { headline: string, reasons: string[], ready: string, details: string[], compiler_output: string, code: string,
 *   counterexample?: Counterexample, misreadings: Misreading[], suspects: Misreading[], parting: string,
 *   own?: OwnRun, hints: string[], warnings: string[], notes: string[], replay: string }} Report
 * @typedef {Badge & { validity: "valid" | "invalid" | "unknown", remarks: string[], expected?: string, actual?: string,
 *   reasons?: string[], stderr: string, replay: string }} Trial
 * @typedef {Badge & { source: string, time: string, memory: string, finding: string }} Member
 * @typedef {{ headline: string, seed: number, members: Member[] }} Group
 * @typedef {{ format_is_complete: boolean, several_answers: boolean | null }} Promises
 * @typedef {{ line: number, mistake: string, input: string, guesses: string[] }} FormatTrial
 */

/**
 * A part of the page that stays while it is hidden, so that its work goes on.
 * @typedef {object} Pane
 * @property {HTMLElement} element
 * @property {() => void} [show] called whenever the address changes while it is in view
 * @property {() => void} [close] ends its work
 */

export {};
