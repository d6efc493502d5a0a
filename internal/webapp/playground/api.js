// What the server says and is asked (see internal/playground).

/**
 * @typedef {object} Source
 * @property {string} key tells it from every other puzzle, even a file of the same name
 * @property {string} name
 * @property {string} [operand] its name on a command line
 * @property {boolean} [isFile]
 * @property {string} [source] its text as it came; a puzzle that is only in the browser has none
 */

/**
 * @typedef {object} Control
 * @property {string} flag
 * @property {"menu" | "switch" | "text"} kind
 * @property {string} [unset] what stands for a flag that is not given
 * @property {boolean} [ofPuzzle] whether each puzzle keeps its own value
 * @property {string[]} [choices]
 */

/**
 * @typedef {object} Status
 * @property {string} run differs each time the server is started
 * @property {Source} [file] the file that it follows
 * @property {string} [problem] why that cannot be read just now
 */

/**
 * @typedef {object} Config
 * @property {Status} status
 * @property {Source[]} builtins
 * @property {string} first the key of the puzzle to open
 * @property {boolean} resume whether the puzzle that was last open comes before it
 * @property {string[]} [settings] for the first puzzle, as typed
 * @property {Record<string, string>} [options] for that puzzle too: the values of its own controls, by flag
 * @property {Control[]} controls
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
 * @property {string} [command]
 * @property {Setting[]} [settings]
 * @property {Record<string, string>} [overridden] the text's own value for each typed setting
 * @property {Problem[]} [problems]
 * @property {string[]} [ignored] flags that make no difference to this figure
 * @property {"html" | "svg"} [format] of the document; there is none if there are problems
 * @property {string} [note] why it is not the interactive page
 * @property {string} [document]
 */

// How many seconds to wait. The server itself gives up on a job sooner.
const statusPatience = 4;
const jobPatience = 30;

/**
 * @template T
 * @param {string} path
 * @param {(reply: Response) => Promise<T>} read
 * @param {Job} [job]
 * @param {AbortSignal[]} signals
 */
async function ask(path, read, job, ...signals) {
  const timeout = AbortSignal.timeout(1000 * (job ? jobPatience : statusPatience));
  const silence = () => {
    throw new Error("The server does not answer.");
  };
  const post = job && { method: "POST", body: JSON.stringify(job) };
  const reply = await fetch(path, { ...post, signal: AbortSignal.any([timeout, ...signals]) }).catch(silence);
  if (!reply.ok) throw new Error(await reply.text().catch(silence));
  return read(reply).catch(silence);
}

/** @returns {Promise<Status>} */
export function askStatus() {
  return ask("status", (reply) => reply.json());
}

/** @param {Job} job */
export function askDrawing(job) {
  return ask("draw", (reply) => reply.blob(), job);
}

/**
 * Never fails: a request that does gives a preview with that problem.
 * @param {Job} job
 * @param {AbortSignal} signal
 * @returns {Promise<Preview>}
 */
export async function askPreview(job, signal) {
  try {
    const text = await ask("preview", (reply) => reply.text(), job, signal);
    const end = text.indexOf("\n");
    return { ...JSON.parse(text.slice(0, end)), document: text.slice(end + 1) };
  } catch (error) {
    return { problems: [{ message: `Not drawn. ${messageOf(error)}` }] };
  }
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
