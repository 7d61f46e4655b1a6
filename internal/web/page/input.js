/** @import { Child } from "./dom.js" */
/** @import { Pane, Problem, Trial } from "./types.js" */
import { address, linkTo } from "./address.js";
import { fill, make } from "./dom.js";
import { Job } from "./job.js";
import { bullets, button, card, keep, replay, textBox, verbatim } from "./parts.js";
import { word } from "./words.js";

const PAUSE_MILLISECONDS = 500;

/** @type {string | undefined} */
let handed;

/** @param {string} input what the pane holds when it is next shown */
export function handInput(input) {
  handed = input;
}

/**
 * @param {Trial} trial
 * @param {string} file
 * @returns {Child[]}
 */
function answerParts({ validity, remarks, expected, actual, verdict, verdict_name: name, stderr }, file) {
  const said = { valid: word("valid"), invalid: word("invalid"), unknown: word("validityUnknown") }[validity];
  const badge = name !== "" && make("span", `badge ${verdict}`, name);
  return [
    make("h2", `validity ${validity}`, said),
    remarks.length > 0 && bullets(remarks),
    expected !== undefined && make("div", "pair",
      verbatim("right", word("expected"), expected),
      actual !== undefined && verbatim(verdict === "passed" ? "right" : "wrong", word("actual"), actual)),
    badge && make("div", "row", badge),
    stderr !== "" && verbatim("", word("stderr"), stderr),
    file ? make("code", "muted small", file) : make("a", { href: linkTo({ tab: "check" }), className: "small" }, word("giveCode")),
  ];
}

/**
 * Any input, answered as it is typed.
 * @param {Problem} problem
 * @returns {Pane}
 */
export function inputPane(problem) {
  const [job, key] = [new Job(), `input ${problem.key}`];
  const box = Object.assign(textBox(key, 12, problem.samples[0]?.input), { id: "input", ariaLabel: word("input") });
  const [answer, player] = [make("div", { className: "card stack tight answer", ariaLive: "polite" }), make("div", "")];
  let timer = 0;

  function run() {
    const source = address().get("file") ?? "";
    clearTimeout(timer);
    job.clear();
    fill(answer);
    fill(player);
    if (box.value.trim() === "") return;
    job.run("try", { problem: problem.key, source, input: box.value }, (/** @type {Trial} */ trial) => {
      fill(answer, ...answerParts(trial, source));
      if (trial.replay) fill(player, replay(word("replay"), trial.replay));
    });
  }

  box.addEventListener("input", () => {
    job.stop();
    clearTimeout(timer);
    timer = window.setTimeout(run, PAUSE_MILLISECONDS);
  });
  return {
    element: make("div", "stack",
      make("div", "columns early",
        card("", word("input"), box, make("div", "row", make("p", "muted small grow", word("inputWhy")), button(word("runAgain"), run, "small"))),
        make("div", "stack", answer, job.element)),
      player),
    show() {
      if (handed !== undefined) keep(key, (box.value = handed));
      handed = undefined;
      run();
    },
    close() {
      clearTimeout(timer);
      job.stop();
    },
  };
}
