// The form that asks for the panel's token.

import { saveToken, savedToken } from "./api.js";
import { find, setShown, setText } from "./dom.js";

const field = find("token", HTMLInputElement);

/**
 * Shows the form in place of the panel.
 * @param {string | null} refused The token that the station refused, if one was sent.
 */
export function askForToken(refused) {
  // Another has been typed since, and has yet to be tried.
  if (refused !== savedToken()) return;
  setText("sign-in-note", refused === null ? "" : "That token is wrong. Check it, and type it again.");
  setShown("sign-in", true);
  setShown("panel", false);
}

/** Shows the panel in place of the form. */
export function admit() {
  setShown("sign-in", false);
  setShown("panel", true);
}

find("sign-in", HTMLFormElement).onsubmit = (event) => {
  event.preventDefault();
  // A token has only these characters, and a header cannot carry some others.
  saveToken(field.value.replace(/[^!-~]/g, ""));
  field.value = "";
  setText("sign-in-note", "");
};
