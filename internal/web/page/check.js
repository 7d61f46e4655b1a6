/** @import { Problem, Report, Start } from "./types.js" */
import { address, linkTo } from "./address.js";
import { fill, make } from "./dom.js";
import { setTitle } from "./heading.js";
import { Job } from "./job.js";
import { scrollToMark } from "./own_run.js";
import { button } from "./parts.js";
import { picker } from "./picker.js";
import { reportParts } from "./report.js";
import { word } from "./words.js";

/** Checks the file in the address, and again after each save. Without one, it asks for one. */
export class CheckPane {
  file = "";
  seed = 0;
  job = new Job();
  opening = new Job();
  bar = make("div", "row file-bar");
  watching = make("span", "watching muted small");
  advice = make("p", "advice");
  report = make("div", "stack report");
  checking = make("div", "stack checking", this.bar, this.advice, this.opening.element, this.job.element, this.report);

  /**
   * @param {Problem} problem
   * @param {Start} start
   * @param {(files: File[]) => void} give
   */
  constructor(problem, start, give) {
    this.problem = problem;
    this.picker = picker(problem, start, give);
    this.element = make("div", "", this.picker.element, this.checking);
    this.job.onCancel = () => this.watch(true);
  }

  show() {
    const [file, seed, copy] = [address().get("file") ?? "", Number(address().get("seed")), address().get("copy")];
    this.picker.element.hidden = file !== "";
    this.checking.hidden = file === "";
    const notes = sessionStorage.getItem(`notes ${file}`) ?? "";
    this.advice.textContent = copy === "starter" ? `${word("starterMade")} ${notes}` : copy ? word("copyMade") : "";
    const changed = file !== this.file || seed !== this.seed;
    Object.assign(this, { file, seed });
    this.drawBar();
    if (changed) {
      this.job.clear();
      fill(this.report);
      setTitle("");
    }
    if (file === "") this.picker.show();
    else if (changed) this.watch(copy === "starter");
    else scrollToMark(this.report);
  }

  drawBar() {
    fill(this.bar,
      make("span", "grow", make("code", "file", this.file), this.watching),
      button(word("checkAgain"), () => this.watch(false), "again small"),
      button(word("openFolder"), () => this.opening.run("reveal", { path: this.file }, () => {}), "small"),
      make("a", { href: linkTo({ file: "", seed: "", copy: "" }), className: "button small change" }, word("otherCode")));
  }

  /** @param {boolean} wait for a save before the first check */
  async watch(wait) {
    this.watching.textContent = word("watching");
    const request = { problem: this.problem.key, source: this.file, seed: this.seed, wait };
    const ended = await this.job.run("check", request, (/** @type {Report} */ report) => {
      if (address().get("copy") === "starter") { // it is a starter no longer, so a reload checks it
        history.replaceState(null, "", linkTo({ copy: "" }));
        this.advice.textContent = "";
      }
      fill(this.report, ...reportParts(report, this.file));
      scrollToMark(this.report);
      setTitle(report.headline);
    });
    if (ended) this.watching.textContent = "";
  }

  close() {
    this.job.stop();
    this.picker.close();
  }
}
