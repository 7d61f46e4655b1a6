import { stream, Unreachable } from "./api.js";
import { fill, make } from "./dom.js";
import { button } from "./parts.js";
import { word } from "./words.js";

/** One call at a time, with its progress, its Cancel button and its error. */
export class Job {
  running = new AbortController();
  progress = make("span", { className: "grow", role: "status" });
  bar = make("div", { className: "progress row", hidden: true }, this.progress, button(word("cancel"), () => this.cancel(), "small"));
  outcome = make("div", { role: "alert" });
  element = make("div", "job", this.bar, this.outcome);
  onCancel = () => {};

  /**
   * @template Result
   * @param {string} name
   * @param {object} request
   * @param {(result: Result) => void} onResult
   * @returns {Promise<boolean>} whether it ran to its end, and was not stopped or replaced from here
   */
  async run(name, request, onResult) {
    this.stop();
    const { signal } = (this.running = new AbortController());
    try {
      await stream(name, request, (line) => {
        this.bar.hidden = line.progress === undefined;
        this.progress.textContent = line.progress ?? "";
        if (line.progress !== undefined) fill(this.outcome);
        if (line.result !== undefined) {
          fill(this.outcome);
          onResult(/** @type {Result} */ (line.result));
        }
        if (line.error) this.fail(line.error);
      }, signal);
    } catch (error) {
      if (signal.aborted) return false;
      this.bar.hidden = true;
      if (!(error instanceof Unreachable)) throw error;
    }
    return true;
  }

  /** @param {string} why */
  fail(why) {
    fill(this.outcome, make("p", "error", why));
  }

  stop() {
    this.running.abort();
    this.bar.hidden = true;
  }

  clear() {
    this.stop();
    fill(this.outcome);
  }

  cancel() {
    this.stop();
    fill(this.outcome, make("p", "cancelled muted", word("cancelled")));
    this.onCancel();
  }
}
