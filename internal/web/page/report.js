/** @import { Child } from "./dom.js" */
/** @import { Board, Counterexample, Report } from "./types.js" */
import { go } from "./address.js";
import { make } from "./dom.js";
import { handInput } from "./input.js";
import { ownRunCard } from "./own_run.js";
import { bullets, button, card, copyButton, misreadingParts, outputPair, toneOf, verbatim } from "./parts.js";
import { replay } from "./replay.js";
import { word } from "./words.js";

/**
 * @param {string} markup drawn by the server from numbers alone
 * @returns {Element}
 */
function svg(markup) {
  return new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
}

/**
 * @param {Board[]} boards
 * @returns {Child}
 */
function boardsPart(boards) {
  return boards.length > 0 && make("div", "boards",
    ...boards.map((board) => make("figure", "", svg(board.svg), make("figcaption", "small", board.captions.join(" · ")))));
}

/**
 * @param {Counterexample} failure
 * @returns {HTMLElement}
 */
function counterexampleCard({ verdict, input, expected, actual, stderr, boards }) {
  const edit = button(word("editInput"), () => {
    handInput(input);
    go({ tab: "input" });
  }, "quiet small edit");
  return card("counterexample", word("counterexample"),
    make("div", "beside", boardsPart(boards), make("div", "stack tight",
      verbatim("input", word("input"), input, copyButton(input), edit),
      verdict !== "undefined-behaviour" && outputPair(expected, actual, verdict))), // whose two outputs are the same
    boards.length > 0 && make("ul", "legend", ...boards[0].legend.map((key) => make("li", "", svg(key.svg), key.meaning))),
    stderr !== "" && verbatim("stderr", word("stderr"), stderr));
}

/**
 * @param {Report} report
 * @returns {Child[]}
 */
function misreadingCards({ misreadings, suspects, parting }) {
  return [
    ...misreadings.map((one, index) => card("misread", word("misread", { id: one.id }), misreadingParts(one),
      parting !== "" && index === misreadings.length - 1 && make("p", "small", parting))),
    ...suspects.map((one) => card("suspect", word("suspect", { id: one.id }), misreadingParts(one), make("p", "muted small", word("suspectsOnly")))),
  ];
}

/**
 * @param {string} className
 * @param {string} heading
 * @param {string[]} items
 * @returns {Child}
 */
function listCard(className, heading, items) {
  return items.length > 0 && card(className, heading, bullets(items));
}

/**
 * @param {Report} report
 * @returns {Child}
 */
function readyCard({ verdict, ready }) {
  return verdict === "refused" && ready !== "" && card("ready", word("ready"),
    make("div", "row", copyButton(ready, word("copyReady"), "primary"), make("p", "muted small grow", word("readyWhy"))),
    make("pre", "", ready));
}

/**
 * @param {Report} report
 * @param {string} file
 * @returns {Child[]}
 */
export function reportParts(report, file) {
  const { counterexample } = report;
  const verdict = make("section", { className: `verdict ${toneOf(report)}`, role: "status" },
    make("h2", "", report.headline), report.reasons.length > 0 && bullets(report.reasons), make("p", "small", report.details.join(" ")));
  const remarks = [
    listCard("hints", word("hints"), report.hints),
    listCard("warnings", word("warnings"), report.warnings),
    listCard("notes", word("notes"), report.notes),
  ];
  if (!counterexample) {
    return [verdict, readyCard(report), report.compiler_output !== "" && make("div", "card", verbatim("tall", word("compiler"), report.compiler_output)), ...remarks];
  }
  return [
    verdict,
    make("div", "columns",
      make("div", "stack", ...misreadingCards(report), counterexampleCard(counterexample)),
      make("div", "stack", ownRunCard(report.own, report.code, file), ...remarks)),
    report.replay !== "" && replay(word("replay"), report.replay),
  ];
}
