import { make } from "./dom.js";
import { word } from "./words.js";

/** The languages of starters and of pasted code, each with a sign that gives it away. */
export const LANGUAGES = [
  { name: "C++", suffix: "cpp", sign: /^\s*#\s*include\s*[<"]/m },
  { name: "Java", suffix: "java", sign: /\bstatic\s+(public\s+)?void\s+main\b/ },
  { name: "Python", suffix: "py", sign: /\b(input|print)\s*\(|\bsys\.std/ },
];

/**
 * A menu that follows the code in a box, until the reader chooses.
 * @param {HTMLTextAreaElement} box
 * @returns {HTMLSelectElement}
 */
export function languageMenu(box) {
  const menu = make("select", { ariaLabel: word("codeLanguage") }, ...LANGUAGES.map(({ name, suffix }) => make("option", { value: suffix }, name)));
  const guess = () => (menu.value = LANGUAGES.find(({ sign }) => sign.test(box.value))?.suffix ?? menu.value);
  guess();
  box.addEventListener("input", guess);
  menu.addEventListener("change", () => box.removeEventListener("input", guess));
  return menu;
}
