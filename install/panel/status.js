// Shows what the station is doing: the alert, the state, the time left and the equipment.

import { find, make, setShown, setText, timeOfDay } from "./dom.js";

/** @import { Status } from "./api.js" */

const STATES = {
  attract: "Waiting for a visitor",
  hallway: "A visitor is getting ready",
  playing: "Playing",
  paused: "Paused",
  lifted: "The visitor has stepped away",
  ending: "Showing the ending",
};

/**
 * For each device: what to say when it works, and what to do when it does not.
 * @type {Record<string, [string, string] | undefined>}
 */
const DEVICES = {
  headset: [
    "The headset works.",
    "The headset is not connected. Check its cable, its battery and its software.",
  ],
  screen: ["The screen works.", "The screen shows nothing. If this lasts, call the technician."],
  microphone: ["The microphone works.", "The microphone is not heard. Check its plug and its mute switch."],
  loudspeakers: ["The sound works.", "There is no sound. Check the plug of the headphones or loudspeakers."],
  log: ["Visits are being counted.", "Visits cannot be saved. The play goes on, but tell the technician."],
};

const panel = find("panel", HTMLElement);
const equipment = find("devices", HTMLUListElement);
const level = find("level", HTMLMeterElement);

/** @type {Date | null} */
let lastNews = null;

/**
 * Shows the call to check on a visitor. It stays while the station is silent, as it may still be true.
 * @param {Status["alert"]} alert
 */
export function showAlert(alert) {
  setShown("alert", alert !== null);
  if (alert === null) return;
  const first = timeOfDay(new Date(alert.first * 1000));
  const latest = timeOfDay(new Date(alert.latest * 1000));
  const times = first === latest ? first : `${first}, and again at ${latest},`;
  setText("alert-time", `At ${times} someone may have said that they are unwell or in trouble.`);
}

/** @param {Status} status */
export function showStatus(status) {
  lastNews = new Date();
  panel.classList.remove("stale");
  showWarning(status.verdict === "down" ? "Nobody can play at the moment. See Equipment." : "");
  setText("state", stateText(status));
  setText("story", status.state === "attract" ? "" : status.story);
  showClock(status.seconds_left, status.state === "lifted" ? "until it resets" : "left");
  showEquipment(equipmentOf(status));
  level.value = status.level ?? 0;
}

/**
 * Takes down the values that may no longer be true, and greys the rest.
 * @param {string} warning
 */
export function showStale(warning) {
  panel.classList.add("stale");
  showWarning(warning);
  setText("state", "Not connected");
  setText("story", lastNews ? `Last heard from at ${timeOfDay(lastNews)}` : "");
  showClock(null, "");
  showEquipment([make("li", "unknown", "Unknown until the station answers.")]);
  level.value = 0;
}

/** @param {string} text */
export function showWarning(text) {
  setText("warning", text);
  setShown("warning", text !== "");
}

/** @param {Status} status */
function stateText({ state, held, wrapping_up: isWrappingUp }) {
  if (held && state !== "lifted") return "Holding: is the visitor all right?";
  if (isWrappingUp) return state === "playing" ? "Wrapping up" : `${STATES[state]}, while wrapping up`;
  return STATES[state];
}

/**
 * @param {number | null} seconds
 * @param {string} meaning
 */
function showClock(seconds, meaning) {
  setText("left", seconds === null ? "" : minutesAndSeconds(seconds));
  setText("left-for", seconds === null ? "" : meaning);
}

/** @param {number} seconds */
function minutesAndSeconds(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {Status} status */
function equipmentOf(status) {
  const faults = Object.values(status.faults).map((text) => {
    const [headline, ...rest] = text.split(". ");
    return make(
      "li",
      "failing",
      rest.length > 0 ? `${headline}. ` : headline,
      make("small", "", rest.join(". ")),
    );
  });
  const devices = Object.entries(status.devices).map(([name, { is_working: isWorking, detail }]) => {
    const [working, failing] = DEVICES[name] ?? [detail, "Something has failed. Tell the technician."];
    return isWorking ? make("li", "", working) : make("li", "failing", failing, make("small", "", detail));
  });
  const untried = status.untried.map((name) => make("li", "unknown", `Trying the ${name}…`));
  return [...faults, ...devices, ...untried];
}

/**
 * Leaves an unchanged list alone, so that its text can be selected and copied.
 * @param {HTMLElement[]} items
 */
function showEquipment(items) {
  const text = items.map((item) => item.textContent).join("");
  if (equipment.textContent !== text) equipment.replaceChildren(...items);
}
