// Finding and making elements. Whatever comes from the station is set as text, and never as markup.

/**
 * The element with this ID, which must be of this kind.
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function find(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${kind.name} called ${id}.`);
  return found;
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(string | Node)} children
 */
export function make(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * Leaves the same text alone, so that a screen reader does not announce it again.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  const element = find(id, HTMLElement);
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {string} id
 * @param {boolean} isShown
 */
export function setShown(id, isShown) {
  find(id, HTMLElement).hidden = !isShown;
}

/**
 * Shows an error until someone dismisses it.
 * @param {string} text
 */
export function showError(text) {
  setText("error-text", text);
  setShown("error", true);
}

/**
 * The time of day by this tablet's clock, with the date unless it is today.
 * @param {Date} time
 */
export function timeOfDay(time) {
  const clock = time.toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" });
  if (time.toDateString() === new Date().toDateString()) return clock;
  return `${clock} on ${time.toLocaleDateString([], { day: "numeric", month: "long" })}`;
}
