// What the server says and is asked (see internal/playground).

/** @typedef {{name: string, operand: string, source: string, watched?: boolean}} Source */

/**
 * @typedef {object} Config
 * @property {Source[]} puzzles the first is the one to open
 * @property {string[]} [settings] for the first puzzle, as typed
 * @property {string} run differs each time the server is started
 * @property {Record<string, string[]>} choices by flag
 * @property {{name: string, about: string, extension: string, hasViews: boolean}[]} formats
 */

/**
 * @typedef {object} Job
 * @property {string} name what the command line calls the puzzle
 * @property {string} source
 * @property {string[]} settings
 * @property {string[]} flags
 */

/** @typedef {{name: string, value: string, list: boolean}} Setting */
/** @typedef {{message: string, hint?: string, line?: number, column?: number}} Problem */

/**
 * @typedef {object} Preview
 * @property {string} command
 * @property {Setting[]} [settings]
 * @property {Problem[]} [problems]
 * @property {string} [html] the interactive page
 * @property {string} [svg] the figure alone, if it is too large for the page
 * @property {string} [note] why so
 */

/**
 * @param {string} path
 * @param {Job} [job]
 * @param {AbortSignal} [signal]
 */
export async function ask(path, job, signal) {
  const post = job && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(job),
  };
  const reply = await fetch(path, { ...post, signal }).catch(() => {
    throw new Error("The server does not answer. Is rivercross serve still running?");
  });
  if (!reply.ok) throw new Error(await reply.text());
  return reply;
}

/**
 * Reads a line of JSON, and the page that may follow it.
 * @param {Response} reply
 * @returns {Promise<Preview>}
 */
export async function previewIn(reply) {
  const text = await reply.text();
  const end = text.indexOf("\n");
  return { ...JSON.parse(text.slice(0, end)), html: text.slice(end + 1) };
}

/**
 * @param {unknown} error
 * @returns {Problem}
 */
export function problemOf(error) {
  return { message: error instanceof Error ? error.message : String(error) };
}
