/** @import { Promises } from "./types.js" */
import { make } from "./dom.js";
import { Job } from "./job.js";
import { card } from "./parts.js";
import { word } from "./words.js";

/** @type {Promises} */
export const UNANSWERED = { format_is_complete: false, several_answers: null };

/**
 * Asks what only a reader of the statement can know.
 * @param {(name: keyof Promises, promises: Promises) => void} onAnswer
 * @param {string} advice
 * @returns {{ element: HTMLElement, show: (promises: Promises) => void }}
 */
export function promiseQuestions(onAnswer, advice) {
  let shown = UNANSWERED;

  /**
   * @param {keyof Promises} name
   * @param {string} legend
   * @param {string} why
   * @param {[boolean | null, string][]} answers
   */
  function ask(name, legend, why, answers) {
    const choices = answers.map(([value, label]) => {
      const onchange = () => onAnswer(name, (shown = { ...shown, [name]: value }));
      return make("label", "row", make("input", { type: "radio", name, value: String(value), onchange }), label);
    });
    return make("fieldset", "", make("legend", "", legend), make("p", "muted small", why), make("div", "row", ...choices));
  }

  const element = card("promises", word("promises"), make("p", "muted small", advice),
    ask("format_is_complete", word("askComplete"), word("askCompleteWhy"), [[false, word("notSure")], [true, word("isComplete")]]),
    ask("several_answers", word("askSeveral"), word("askSeveralWhy"), [[null, word("notSure")], [false, word("oneAnswer")], [true, word("severalAnswers")]]));
  return {
    element,
    show(promises) {
      shown = promises;
      for (const radio of element.querySelectorAll("input")) radio.checked = radio.value === String(promises[/** @type {keyof Promises} */ (radio.name)]);
    },
  };
}

/**
 * A folder's answers, each saved as it is chosen.
 * @param {string} problem
 * @returns {{ element: HTMLElement, read: () => void }}
 */
export function keptPromises(problem) {
  const [reading, saving] = [new Job(), new Job()];
  const { element, show } = promiseQuestions(async (name, promises) => {
    await saving.run("save-promise", { problem, name, promises }, () => {});
    read(); // so that an answer which could not be saved is not shown as given
  }, word("promisesKept"));
  const read = () => void reading.run("promises", { problem }, show);
  element.append(saving.element, reading.element);
  return { element, read };
}
