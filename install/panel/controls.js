// The buttons and settings that send commands to the station.

import { ask, causeOf } from "./api.js";
import { find, setShown, setText, showError } from "./dom.js";

/** @import { Status } from "./api.js" */

/** After a tap the controls rest this long, so that a double tap does what one tap does. */
const REST_MS = 700;
/** For this long after a setting is touched, the status may be older than the touch. */
const TOUCH_MS = 1500;
/** Reset waits this long for its second press. */
const CONFIRM_MS = 5000;
const START_LABELS = { welcome: "Start", skip_hallway: "Skip to the story", go_on: "Go on" };

const start = find("start", HTMLButtonElement);
const pause = find("pause", HTMLButtonElement);
const wrapUp = find("wrap_up", HTMLButtonElement);
const recentre = find("recentre", HTMLButtonElement);
const reset = find("reset", HTMLButtonElement);
const acknowledge = find("acknowledge", HTMLButtonElement);
const volume = find("volume", HTMLInputElement);
const captions = find("captions", HTMLInputElement);
const seated = find("seated", HTMLInputElement);

/** @type {Status | null} */
let status = null;
let isResting = false;
let touchedUntil = 0;
/** @type {number | undefined} The timer that runs while Reset waits for its second press. */
let confirmation;

/** @param {Status | null} latest `null` while the station is silent. */
export function showControls(latest) {
  status = latest;
  enableControls();
  if (status === null) return;
  setText("start", START_LABELS[status.start ?? "welcome"]);
  if (performance.now() < touchedUntil) return;
  volume.valueAsNumber = status.volume;
  captions.checked = status.captions;
  seated.checked = status.seated;
}

function enableControls() {
  const state = status?.state ?? "unknown";
  const hasVisitor = status !== null && state !== "attract";
  const canWrapUp = ["playing", "paused"].includes(state) && !status?.wrapping_up && !status?.held;
  enable(start, Boolean(status?.start));
  enable(pause, ["hallway", "playing", "lifted"].includes(state));
  enable(wrapUp, canWrapUp);
  enable(recentre, hasVisitor);
  enable(reset, hasVisitor);
  for (const control of [acknowledge, captions, seated]) enable(control, status !== null);
  volume.disabled = status === null;
  if (!hasVisitor) forgetFirstPress();
}

/**
 * @param {HTMLButtonElement | HTMLInputElement} control
 * @param {boolean} hasUse
 */
function enable(control, hasUse) {
  control.disabled = !hasUse || isResting;
  control.classList.toggle("resting", hasUse && isResting);
}

/** All of them rest, since a banner that closes puts another control under the finger. */
function rest() {
  isResting = true;
  enableControls();
  setTimeout(() => {
    isResting = false;
    enableControls();
  }, REST_MS);
}

/**
 * @param {string} label What staff call the command.
 * @param {string} command
 * @param {string | number | boolean | null} [value]
 */
async function send(label, command, value) {
  try {
    await ask("command", { command, value });
  } catch (error) {
    showError(`${label} did not work. ${causeOf(error)} Try again.`);
  }
}

/**
 * @param {HTMLButtonElement} button Its ID is the command.
 * @param {string | null} [value]
 */
function press(button, value) {
  rest();
  send(button.innerText, button.id, value);
}

function noteTouch() {
  touchedUntil = performance.now() + TOUCH_MS;
}

/**
 * @param {string} label
 * @param {HTMLInputElement} box Its ID is the command.
 */
function tick(label, box) {
  noteTouch();
  rest();
  send(label, box.id, box.checked);
}

function forgetFirstPress() {
  clearTimeout(confirmation);
  confirmation = undefined;
  setText("reset", "Reset");
}

/** It ends someone's visit, so it takes two presses. */
function pressReset() {
  if (confirmation === undefined) {
    rest();
    setText("reset", "Press again");
    confirmation = setTimeout(forgetFirstPress, CONFIRM_MS);
  } else {
    forgetFirstPress();
    press(reset);
  }
}

// Start names what its label promised, so that the station does nothing else if it has moved on.
start.onclick = () => press(start, status?.start);
for (const button of [pause, wrapUp, recentre, acknowledge]) button.onclick = () => press(button);
reset.onclick = pressReset;
find("dismiss", HTMLButtonElement).onclick = () => {
  rest();
  setShown("error", false);
};
captions.onchange = () => tick("Captions", captions);
seated.onchange = () => tick("Seated", seated);
volume.oninput = noteTouch;
volume.onchange = () => {
  noteTouch();
  send("Volume", "volume", volume.valueAsNumber);
};
