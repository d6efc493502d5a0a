// The playground: each change asks the server for the page again, and shows its figure and data.

import { App, dataIn } from "../page/app.js";
import { el, fill, find } from "../page/dom.js";
import { ask, problemOf } from "./api.js";
import { Editor } from "./editor.js";
import { showOptions, showSettings } from "./fields.js";
import { Workspace } from "./workspace.js";

/** @import {Config, Preview, Setting, Source} from "./api.js" */

const watchPause = 300; // milliseconds

/** @type {Config} */
const config = JSON.parse(find("#data", HTMLScriptElement).text);
const workspace = new Workspace(config);
const app = new App();
const editor = new Editor((text) => {
  workspace.draft.text = text;
  changed();
});

let latest = new AbortController();
/** The settings of the last text that could be read. @type {Setting[]} */
let knownSettings = [];
/** An edit that changes nothing, such as a comment, leaves a game alone. @type {string | undefined} */
let shownPage;

/** Keeps the user's work and asks for its figure, dropping any request that is under way. */
function changed() {
  const saved = workspace.save();
  window.onbeforeunload = saved || !workspace.edited ? null : (event) => event.preventDefault();
  find("#revert", HTMLElement).hidden = !workspace.edited && workspace.job().settings.length === 0;
  find("#recover", HTMLElement).hidden = workspace.draft.replaced === undefined;
  find("#stage", HTMLElement).ariaBusy = "true";
  latest.abort();
  latest = new AbortController();
  refresh(latest.signal);
}

/** @param {AbortSignal} signal */
async function refresh(signal) {
  /** @type {Preview} */
  const preview = await ask("preview", workspace.job(), signal)
    .then((reply) => reply.json())
    .catch((error) => ({ command: "", problems: [problemOf(error)] }));
  if (signal.aborted) return;
  knownSettings = preview.settings ?? knownSettings;
  showSettings(knownSettings, workspace.draft.settings, changed);
  editor.setProblems(preview.problems ?? []);
  fill(find("#command", HTMLElement), preview.command);
  fill(find("#status", HTMLElement), preview.note);
  showFigure(preview);
}

/**
 * Shows a preview's figure; if it has none, the last one stays, greyed.
 * @param {Preview} preview
 */
function showFigure({ html, svg }) {
  const stage = find("#stage", HTMLElement);
  const figure = find("#figure", HTMLElement);
  if (html && html !== shownPage) {
    const page = new DOMParser().parseFromString(html, "text/html");
    fill(figure, ...find("#figure", HTMLElement, page).children);
    app.start(dataIn(page));
  } else if (svg) {
    fill(figure, new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
    app.start();
  }
  if (html || svg) shownPage = html;
  stage.classList.toggle("stale", !html && !svg);
  stage.ariaBusy = "false";
}

/** Shows the chosen puzzle's draft. */
function openDraft() {
  editor.setText(workspace.draft.text);
  changed();
}

/**
 * @param {string} extension
 * @param {() => Promise<Blob>} make
 * @param {HTMLElement} button
 */
async function download(extension, make, button) {
  const name = workspace.stem + extension;
  button.ariaBusy = "true";
  try {
    const href = URL.createObjectURL(await make());
    el("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    editor.setProblems([problemOf(error)]);
  }
  button.ariaBusy = "false";
}

function showDownloads() {
  /** @type {(name: string, title: string, extension: string, make: () => Promise<Blob>) => HTMLElement} */
  const button = (name, title, extension, make) => {
    const element = el("button", { className: "button", name, title }, name);
    element.onclick = () => download(extension, make, element);
    return element;
  };
  const figures = config.formats.map(({ name, about, extension, hasViews }) =>
    button(name, about, extension, async () => {
      const job = workspace.job(hasViews ? {} : { view: "" });
      return (await ask("draw", { ...job, flags: [...job.flags, "-T", name] })).blob();
    }),
  );
  const file = button("yaml", "the puzzle file", ".yaml", async () => new Blob([workspace.draft.text]));
  fill(find("#downloads", HTMLElement), ...figures, file);
}

async function copyCommand() {
  const button = find("#copy", HTMLElement);
  const command = find("#command", HTMLElement);
  try {
    await navigator.clipboard.writeText(command.textContent ?? "");
    fill(button, "Copied");
    setTimeout(() => fill(button, "Copy"), 1500);
  } catch {
    getSelection()?.selectAllChildren(command); // the clipboard is closed to pages that are not on localhost
  }
}

/**
 * Follows the file that the server was started with.
 * @param {Source} file
 */
async function watch(file) {
  try {
    /** @type {{source: string, problem?: string}} */
    const { source, problem = "" } = await (await ask("file")).json();
    const differs = source !== file.source;
    file.source = source;
    if (differs && workspace.puzzle === file) openDraft();
    showTrouble(problem);
    setTimeout(watch, watchPause, file);
  } catch (error) {
    showTrouble(problemOf(error).message);
    setTimeout(watch, 10 * watchPause, file);
  }
}

/** @param {string} text */
function showTrouble(text) {
  const trouble = find("#trouble", HTMLElement);
  if (trouble.textContent !== text) trouble.textContent = text;
}

const picker = find("#picker", HTMLSelectElement);
fill(picker, ...config.puzzles.map(({ name }) => new Option(name)));
picker.value = workspace.puzzle.name;
picker.onchange = () => {
  workspace.choose(picker.value);
  knownSettings = [];
  openDraft();
};
find("#revert", HTMLElement).onclick = () => {
  workspace.revert();
  openDraft();
};
find("#recover", HTMLElement).onclick = () => {
  workspace.recover();
  openDraft();
};
find("#copy", HTMLElement).onclick = copyCommand;
showOptions(config.choices, workspace.options, changed);
showDownloads();
openDraft();
config.puzzles.filter(({ watched }) => watched).forEach(watch);
