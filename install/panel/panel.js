// The staff panel. It asks the station for its status a few times a second, and hands that to each part.

import { Refusal, askForJson, savedToken } from "./api.js";
import { showControls } from "./controls.js";
import { showDay } from "./day.js";
import { loadNamesOnce } from "./names.js";
import { admit, askForToken } from "./sign-in.js";
import { showAlert, showStale, showStatus, showWarning } from "./status.js";

/** @import { Status } from "./api.js" */

const POLL_MS = 300;
const RETRY_MS = 1000;
/** The log is written a moment after a visit is counted, so the day is fetched this often until then. */
const DAY_CATCH_UP_MS = [300, 3000];
const DAY_REFRESH_MS = 60_000;
const UNAUTHORIZED = 401;
const SILENT = "The station does not answer. Check that it is on, and that this tablet is on its network.";
const STALLED = "The station has stopped answering. It should restart by itself within a minute.";

/** The counts that the day's figures were last fetched for. */
let countsSeen = "";

/** @param {Status} status */
function show(status) {
  admit();
  showAlert(status.alert);
  if (status.verdict === "stalled") {
    goStale(STALLED);
    return;
  }
  showStatus(status);
  showControls(status);
  loadNamesOnce();
  const counts = JSON.stringify([status.totals.visits, status.totals.distress]);
  if (counts !== countsSeen) {
    countsSeen = counts;
    for (const delay of DAY_CATCH_UP_MS) setTimeout(showDay, delay);
  }
}

/** @param {string} warning */
function goStale(warning) {
  showStale(warning);
  showControls(null);
  countsSeen = "";
}

async function poll() {
  const token = savedToken();
  try {
    show(await askForJson("status"));
    setTimeout(poll, POLL_MS);
  } catch (error) {
    goStale(error instanceof Refusal ? error.message : SILENT);
    if (error instanceof Refusal && error.status === UNAUTHORIZED) {
      showWarning("");
      askForToken(token);
    }
    setTimeout(poll, RETRY_MS);
  }
}

setInterval(showDay, DAY_REFRESH_MS);
poll();
