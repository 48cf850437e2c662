// The list of names. Saving sends only what was changed here, so it cannot undo another page's work.

import { askForJson, causeOf } from "./api.js";
import { find } from "./dom.js";

const field = find("names", HTMLTextAreaElement);
const saveButton = find("save-names", HTMLButtonElement);
const note = find("names-note", HTMLElement);

/** @type {string[] | null} The station's list as this page last saw it, once it has. */
let known = null;
let isLoading = false;

/** Fetches the list, unless this page has it. Names that were typed before it came are kept. */
export async function loadNamesOnce() {
  if (known !== null || isLoading) return;
  isLoading = true;
  try {
    const { names } = await askForJson("names");
    // A save has brought a newer list meanwhile.
    if (known !== null) return;
    known = linesOf(names);
    field.value = field.value === "" ? names : `${names}\n${field.value}`;
    showNote("", "");
  } catch (error) {
    showNote(`The names cannot be read. ${causeOf(error)}`, "problem");
  } finally {
    isLoading = false;
  }
}

/** @param {string} text */
function linesOf(text) {
  return text.split("\n").map((line) => line.trim());
}

/**
 * @param {string} text
 * @param {"" | "problem"} className
 */
function showNote(text, className) {
  note.textContent = text;
  note.className = className;
}

function changes() {
  const before = new Set(known);
  const lines = linesOf(field.value);
  const after = new Set(lines);
  // Unchanged lines are sent blank, so that a refusal counts lines as the page does.
  const add = lines.map((line) => (before.has(line) ? "" : line));
  const remove = [...before].filter((line) => !after.has(line));
  return { add: add.join("\n"), remove: remove.join("\n") };
}

/** @param {boolean} isSaving While it is, the list cannot be edited, since the answer replaces it. */
function setSaving(isSaving) {
  field.readOnly = isSaving;
  saveButton.disabled = isSaving;
}

async function save() {
  setSaving(true);
  showNote("", "");
  try {
    const { names } = await askForJson("names", changes());
    known = linesOf(names);
    field.value = names;
    showNote("Saved.", "");
  } catch (error) {
    showNote(`Not saved. ${causeOf(error)}`, "problem");
  } finally {
    setSaving(false);
  }
}

saveButton.onclick = save;
field.oninput = () => {
  if (note.className === "") showNote("", "");
};
