/** @import { Grid, OwnRun } from "./types.js" */
import { make } from "./dom.js";
import { bullets, card, inline } from "./parts.js";
import { word } from "./words.js";

/**
 * @param {Grid} grid
 * @param {OwnRun} own
 * @param {string} side
 * @returns {HTMLElement}
 */
function gridTable({ heading, cells }, { origin, marked }, side) {
  const differing = new Set(marked.map(String));
  /** @type {(index: number) => HTMLElement} */
  const axis = (index) => make("th", "", String(index + origin));
  const rows = cells.map((values, row) => make("tr", "", axis(row),
    ...values.map((value, column) => make("td", differing.has(`${row},${column}`) ? "differs" : "", value))));
  return make("div", `grid ${side}`, make("h3", "", heading),
    make("div", "scrolls", make("table", "", make("tr", "", make("th", ""), ...cells[0].map((_, column) => axis(column))), ...rows)));
}

/**
 * @param {string} code
 * @param {OwnRun | undefined} own
 * @returns {HTMLElement}
 */
function listing(code, own) {
  const lines = code.trimEnd().split(/\r?\n/).map((text, index) => {
    const inRange = own !== undefined && own.first <= index + 1 && index + 1 <= own.last;
    const marked = inRange && own.exact && index + 1 === own.first;
    return make("li", marked ? "marked differs" : inRange ? "marked" : "", text);
  });
  return make("ol", { className: "listing scrolls", tabIndex: 0, ariaLabel: word("source") }, ...lines);
}

/**
 * The learner's source, and what their own run shows if it could be read.
 * @param {OwnRun | undefined} own
 * @param {string} code
 * @param {string} file
 * @returns {HTMLElement}
 */
export function ownRunCard(own, code, file) {
  const name = file.split("/").at(-1) ?? file;
  if (!own) return card("own", name, listing(code, own));
  return card("own", word("ownRun", { file: name }),
    own.headline !== "" && make("p", "departure", ...inline(own.headline)),
    own.grids.length > 0 && make("div", "pair", gridTable(own.grids[0], own, "right"), gridTable(own.grids[1], own, "wrong")),
    listing(code, own),
    ...own.doubts.map((doubt) => make("p", "muted small", doubt)),
    own.events.length > 0 && make("details", "small", make("summary", "", own.events_heading), bullets(own.events)));
}

/**
 * Brings the marked line and cells into view, each within its own box.
 * @param {HTMLElement} report
 */
export function scrollToMark(report) {
  for (const box of report.querySelectorAll(".scrolls")) {
    const mark = box.querySelector(".marked, .differs");
    if (!(mark instanceof HTMLElement)) continue;
    box.scrollTo(mark.localName === "td" ? mark.offsetLeft - box.clientWidth / 2 : 0, mark.offsetTop - box.clientHeight / 2 + mark.offsetHeight / 2);
  }
}
