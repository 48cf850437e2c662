// One day's figures: the plots, and the table to download.

import { ask, askForJson, causeOf } from "./api.js";
import { find, make, setText, showError } from "./dom.js";

/** @import { Day, Visit } from "./api.js" */

/** The plots by hour always cover these hours, and any others that had a visit. */
const USUAL_HOURS = [9, 17];
const OUTCOMES = {
  finished: "Finished",
  left: "Left early",
  reset: "Reset by staff",
  stopped: "Station switched off",
};

const dateField = find("date", HTMLInputElement);
const plots = find("plots", HTMLElement);

/** By the station's clock. While it is the day on show, the page follows it past midnight. */
let today = "";

/** Fetches the day that is chosen, and draws it. */
export async function showDay() {
  const query = dayQuery();
  try {
    /** @type {Day} */
    const day = await askForJson(`day${query}`);
    // Another day was chosen meanwhile.
    if (query !== dayQuery()) return;
    if (query === "") {
      today = day.date;
      dateField.value = today;
    }
    draw(day);
    setText("day-note", "");
    plots.classList.remove("outdated");
  } catch (error) {
    setText("day-note", `The visits cannot be read. ${causeOf(error)}`);
    plots.classList.add("outdated");
  }
}

function dayQuery() {
  return dateField.value === "" || dateField.value === today ? "" : `?date=${dateField.value}`;
}

/** @param {Day} day */
function draw({ visits, distress }) {
  setText("visits", String(visits.length));
  plotHours("visits-plot", visits, (some) => some.length || null, String);
  plotMeasure("delay", visits, medianDelaySeconds, (seconds) => `${seconds.toFixed(1)}s`);
  plotMeasure("missed", visits, percentMissed, (percent) => `${Math.round(percent)}%`);
  setText("finished", String(visits.filter((visit) => visit.ending !== null).length));
  plotEndings(visits);
  setText("distress", String(distress));
}

/** @param {Visit[]} visits */
function medianDelaySeconds(visits) {
  const delays = visits.flatMap((visit) => visit.reply_ms ?? []).sort((a, b) => a - b);
  return delays.length === 0 ? null : delays[Math.floor(delays.length / 2)] / 1000;
}

/** @param {Visit[]} visits */
function percentMissed(visits) {
  const said = visits.reduce((total, visit) => total + visit.utterances, 0);
  const missed = visits.reduce((total, visit) => total + visit.not_understood, 0);
  return said === 0 ? null : (100 * missed) / said;
}

/** @param {number} share Of the longest bar, from 0 to 1. */
function bar(share) {
  const made = make("span", "bar");
  made.style.setProperty("--share", String(share));
  return made;
}

/**
 * Shows a measure for the whole day, and for each hour.
 * @param {string} id
 * @param {Visit[]} visits
 * @param {(visits: Visit[]) => number | null} measure
 * @param {(value: number) => string} format
 */
function plotMeasure(id, visits, measure, format) {
  const whole = measure(visits);
  setText(id, whole === null ? "–" : format(whole));
  plotHours(`${id}-plot`, visits, measure, format);
}

/** @type {typeof plotMeasure} */
function plotHours(id, visits, measure, format) {
  const byHour = groupBy(visits, (visit) => Number(visit.ended.slice(11, 13)));
  const first = Math.min(...USUAL_HOURS, ...byHour.keys());
  const last = Math.max(...USUAL_HOURS, ...byHour.keys());
  const hours = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const values = hours.map((hour) => measure(byHour.get(hour) ?? []));
  const most = Math.max(...values.map((value) => value ?? 0));
  const columns = values.map((value, index) => {
    const figure = make("span", "", value === null ? "" : format(value));
    const hour = make("span", "", String(hours[index]));
    return make("div", "", figure, bar(value ? value / most : 0), hour);
  });
  find(id, HTMLElement).replaceChildren(...columns);
}

/**
 * For each story: its endings by name, and then the visits that reached none, by outcome.
 * @param {Visit[]} visits
 */
function plotEndings(visits) {
  const stories = [...groupBy(visits, (visit) => visit.story)].map(([title, own]) => {
    const ends = groupBy(own, (visit) => visit.ending?.replaceAll("_", " ") ?? OUTCOMES[visit.outcome]);
    const rows = [...ends].map(([name, some]) => ({
      name,
      count: some.length,
      isEnding: some[0].ending !== null,
    }));
    rows.sort((a, b) => Number(b.isEnding) - Number(a.isEnding) || b.count - a.count);
    return { title, rows };
  });
  stories.sort((a, b) => a.title.localeCompare(b.title));
  const most = Math.max(...stories.flatMap((story) => story.rows.map((row) => row.count)));
  const sections = stories.map(({ title, rows }) => {
    const items = rows.map(({ name, count, isEnding }) => {
      const cells = [make("span", "", name), bar(count / most), make("span", "", String(count))];
      return make("li", isEnding ? "" : "unfinished", ...cells);
    });
    return make("section", "", make("h3", "", title), make("ul", "", ...items));
  });
  find("endings-plot", HTMLElement).replaceChildren(...sections);
}

/**
 * Like `Map.groupBy`, which older tablets lack.
 * @template Key
 * @param {Visit[]} visits
 * @param {(visit: Visit) => Key} keyOf
 */
function groupBy(visits, keyOf) {
  /** @type {Map<Key, Visit[]>} */
  const groups = new Map();
  for (const visit of visits) {
    const group = groups.get(keyOf(visit)) ?? [];
    group.push(visit);
    groups.set(keyOf(visit), group);
  }
  return groups;
}

async function downloadTable() {
  try {
    const response = await ask(`visits.csv${dayQuery()}`);
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await response.blob());
    link.download = `nightcap-${dateField.value}.csv`;
    link.click();
  } catch (error) {
    showError(`The download did not work. ${causeOf(error)} Try again.`);
  }
}

dateField.onchange = showDay;
find("csv", HTMLButtonElement).onclick = downloadTable;
