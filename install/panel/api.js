// Talking to the station, and the shapes of what it answers.

/**
 * @typedef {object} Status
 * @property {"attract" | "hallway" | "playing" | "paused" | "lifted" | "ending"} state
 * @property {"ok" | "degraded" | "starting" | "down" | "stalled"} verdict
 * @property {boolean} held
 * @property {boolean} wrapping_up
 * @property {"welcome" | "skip_hallway" | "go_on" | null} start
 * @property {string} story
 * @property {number | null} seconds_left
 * @property {number | null} level
 * @property {Record<string, { is_working: boolean, detail: string }>} devices
 * @property {string[]} untried
 * @property {Record<string, string>} faults
 * @property {{ first: number, latest: number } | null} alert
 * @property {number} volume
 * @property {boolean} captions
 * @property {boolean} seated
 * @property {{ visits: Record<string, number>, distress: number }} totals
 */

/**
 * @typedef {object} Visit
 * @property {string} ended
 * @property {string} story
 * @property {"finished" | "left" | "reset" | "stopped"} outcome
 * @property {string | null} ending
 * @property {number} utterances
 * @property {number} not_understood
 * @property {number | null} reply_ms
 */

/** @typedef {{ date: string, distress: number, visits: Visit[] }} Day */

const PATIENCE_MS = 4000;
const TOKEN_KEY = "token";

/** The station answered, and said no. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} words
   */
  constructor(status, words) {
    super(words.trim());
    this.status = status;
  }
}

/** The token that this browser keeps, if one has been typed. */
export function savedToken() {
  return localStorage.getItem(TOKEN_KEY);
}

/** @param {string} token */
export function saveToken(token) {
  localStorage.setItem(TOKEN_KEY, token);
}

/**
 * With a body, it is a POST. Throws a `Refusal`, or the browser's own error if no answer comes.
 * @param {string} path
 * @param {object} [body]
 */
export async function ask(path, body) {
  const headers = new Headers({ "Content-Type": "application/json" });
  const token = savedToken();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    headers,
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (!response.ok) throw new Refusal(response.status, await response.text());
  return response;
}

/**
 * Like `ask`, for an answer in JSON.
 * @param {string} path
 * @param {object} [body]
 */
export async function askForJson(path, body) {
  const response = await ask(path, body);
  return response.json();
}

/**
 * Why a request failed, as a sentence for staff.
 * @param {unknown} error
 */
export function causeOf(error) {
  return error instanceof Refusal ? error.message : "The station did not answer.";
}
