/** @import { Group, Pane, Problem, Start } from "./types.js" */
import { address, linkTo } from "./address.js";
import { fill, make } from "./dom.js";
import { dropZone } from "./files.js";
import { Job } from "./job.js";
import { button, card } from "./parts.js";
import { word } from "./words.js";

/**
 * @param {string[]} paths
 * @returns {number} the length of the folders that all of them start with
 */
function sharedLength(paths) {
  let length = paths[0].lastIndexOf("/") + 1;
  while (paths.some((path) => !path.startsWith(paths[0].slice(0, length)))) length = paths[0].slice(0, length - 1).lastIndexOf("/") + 1;
  return length;
}

/**
 * @param {Group} group
 * @returns {HTMLElement}
 */
function table({ seed, members }) {
  const shared = sharedLength(members.map(({ source }) => source));
  const headings = [word("file"), word("verdict"), word("time"), word("memory"), word("finding")];
  const rows = members.map(({ source, verdict, name, time, memory, finding }) => make("tr", "",
    make("td", "", make("a", { href: linkTo({ tab: "check", file: source, seed: String(seed), copy: "" }) }, source.slice(shared))),
    make("td", "", make("span", `badge ${verdict}`, name)),
    make("td", "figure", time), make("td", "figure", memory), make("td", "", finding)));
  return make("table", "group",
    make("thead", "", make("tr", "", ...headings.map((heading) => make("th", { scope: "col" }, heading)))), make("tbody", "", ...rows));
}

/**
 * The study group's table, for the files in the address.
 * @param {Problem} problem
 * @param {Start} start
 * @param {(files: File[]) => void} give
 * @returns {Pane}
 */
export function groupPane(problem, start, give) {
  const [job, result] = [new Job(), make("div", "")];
  const again = button(word("checkAgain"), run, "small");
  /** @type {string[]} */
  let sources = [];

  function run() {
    job.clear();
    fill(result);
    if (sources.length === 0) return;
    job.run("group", { problem: problem.key, sources }, (/** @type {Group} */ group) => {
      fill(result, card("", group.headline, table(group), make("p", "muted small", word("groupWhy"))));
    });
  }

  return {
    element: make("div", "stack", dropZone(word("dropMany"), word("browse"), start.suffixes, give), job.element, result, make("div", "row", again)),
    show() {
      const wanted = address().getAll("member");
      again.hidden = wanted.length === 0;
      if (wanted.join("\n") === sources.join("\n")) return;
      sources = wanted;
      run();
    },
    close: () => job.stop(),
  };
}
