/** @import { Pane, Problem, Start } from "./types.js" */
import { address, go, linkTo } from "./address.js";
import { CheckPane } from "./check.js";
import { fill, make } from "./dom.js";
import { encode, takeDrops } from "./files.js";
import { formatPane } from "./format.js";
import { groupPane } from "./group.js";
import { setHeading } from "./heading.js";
import { inputPane } from "./input.js";
import { Job } from "./job.js";
import { rulesPane } from "./rules.js";
import { word } from "./words.js";

/**
 * One problem's tabs. Each is made when it is first shown, so opening a problem runs nothing.
 * @param {string} key
 * @param {Start} start
 * @returns {Pane}
 */
export function problemPane(key, start) {
  const [job, listening] = [new Job(), new AbortController()];
  const nav = make("nav", "tabs");
  const element = make("div", "stack", nav, job.element);
  /** @type {Map<string, Pane>} */
  const panes = new Map();
  /** @type {Problem | undefined} */
  let problem;

  /**
   * @param {Problem} shown
   * @returns {{ id: string, label: string, open: () => Pane }[]}
   */
  function tabsOf(shown) {
    const tabs = [
      { id: "rules", label: word("tabRules"), open: () => rulesPane(shown) },
      { id: "check", label: word("tabCheck"), open: () => new CheckPane(shown, start, give) },
      { id: "input", label: word("tabInput"), open: () => inputPane(shown) },
      { id: "group", label: word("tabGroup"), open: () => groupPane(shown, start, give) },
    ];
    return shown.is_folder ? [...tabs, { id: "format", label: word("tabFormat"), open: () => formatPane(shown, load) }] : tabs;
  }

  function show() {
    if (!problem) return;
    const tabs = tabsOf(problem);
    const tab = tabs.find(({ id }) => id === address().get("tab")) ?? tabs[0];
    if (!nav.firstChild) fill(nav, ...tabs.map(({ id, label }) => make("a", { id: `tab-${id}` }, label)));
    nav.querySelectorAll("a").forEach((link, index) => {
      link.href = linkTo({ tab: tabs[index].id });
      link.ariaCurrent = tabs[index] === tab ? "page" : null;
    });
    const pane = panes.get(tab.id) ?? tab.open();
    if (!panes.has(tab.id)) element.append(pane.element);
    panes.set(tab.id, pane);
    for (const other of panes.values()) other.element.hidden = other !== pane;
    pane.show?.();
  }

  function load() {
    job.run("problem", { problem: key }, (/** @type {Problem} */ found) => {
      problem = found;
      setHeading(found.title);
      panes.get("rules")?.element.remove(); // a saved format changes what it says
      panes.delete("rules");
      show();
    });
  }

  /**
   * Copies files into the work folder. One is checked, and several are a group.
   * @param {File[]} files
   */
  async function give(files) {
    const bytes = files.reduce((sum, file) => sum + file.size, 0);
    if (files.length === 0) return job.fail(word("noSources", { suffixes: start.suffixes.join(" ") }));
    if (bytes > 10_000_000) return job.fail(word("tooLarge"));
    job.run("save", { problem: key, files: await Promise.all(files.map(encode)) }, (/** @type {string[]} */ paths) => {
      if (paths.length > 1 || address().get("tab") === "group") go({ tab: "group", member: paths });
      else go({ tab: "check", file: paths[0], seed: "", copy: "yes" });
    });
  }

  setHeading("");
  takeDrops(start.suffixes, give, listening.signal);
  load();
  return {
    element,
    show,
    close() {
      job.stop();
      listening.abort();
      for (const pane of panes.values()) pane.close?.();
    },
  };
}
