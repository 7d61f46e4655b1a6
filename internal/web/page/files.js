import { make } from "./dom.js";
import { button } from "./parts.js";

/** More than a group may have, so that the server refuses them and none is lost unseen. */
const MOST_FILES = 501;

/**
 * Bytes go as they are, since many Korean sources are not in UTF-8.
 * @param {File} file
 * @returns {Promise<{ name: string, content: string }>} with the content in base64
 */
export async function encode(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, content: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

/**
 * Gathers the sources in what was dropped. Each is named by its path, since many are Main.java.
 * @param {FileSystemEntry} entry
 * @param {(name: string) => boolean} isSource
 * @param {File[]} found
 */
async function gather(entry, isSource, found) {
  if (entry.name.startsWith(".") || found.length >= MOST_FILES) return;
  if (entry.isFile) {
    if (!isSource(entry.name)) return;
    /** @type {File} */
    const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    found.push(new File([file], entry.fullPath.slice(1)));
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return;
    for (const inner of batch) await gather(inner, isSource, found);
  }
}

/**
 * Takes files and folders that are dropped anywhere on the page.
 * @param {string[]} suffixes
 * @param {(files: File[]) => void} give
 * @param {AbortSignal} signal
 */
export function takeDrops(suffixes, give, signal) {
  /** @type {(name: string) => boolean} */
  const isSource = (name) => suffixes.some((suffix) => name.toLowerCase().endsWith(suffix));
  /** @type {(on: boolean) => void} */
  const light = (on) => void document.body.classList.toggle("dropping", on);
  addEventListener("dragover", (event) => light(event.dataTransfer?.types.includes("Files") ?? false), { signal });
  addEventListener("dragleave", (event) => event.relatedTarget || light(false), { signal });
  addEventListener("drop", async (event) => {
    light(false);
    const items = [...(event.dataTransfer?.items ?? [])].filter((item) => item.kind === "file");
    /** @type {File[]} */
    const found = [];
    // The items are gone after the first wait. One from an archive or a mail has a file, but no entry.
    for (const [entry, file] of items.map((item) => /** @type {const} */ ([item.webkitGetAsEntry(), item.getAsFile()]))) {
      if (entry) await gather(entry, isSource, found);
      else if (file && isSource(file.name)) found.push(file);
    }
    if (items.length > 0) give(found);
  }, { signal });
}

/**
 * Says where to drop, with a button for those who would rather browse.
 * @param {string} invitation
 * @param {string} label
 * @param {string[]} suffixes
 * @param {(files: File[]) => void} give
 * @returns {HTMLElement}
 */
export function dropZone(invitation, label, suffixes, give) {
  const input = make("input", { type: "file", multiple: true, accept: suffixes.join(), hidden: true });
  input.addEventListener("change", () => {
    if (input.files?.length) give([...input.files]);
    input.value = "";
  });
  return make("div", "drop", make("p", "", invitation), button(label, () => input.click()), input);
}
