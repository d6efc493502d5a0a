// What a user takes away: downloads, and the command.

import { el, fill, find } from "../page/dom.js";
import { messageOf } from "./api.js";

/**
 * Adds a button that saves a file.
 * @param {string} name
 * @param {string} title
 * @param {() => [string, Blob | Promise<Blob>]} make gives the file's name and content
 */
export function addDownload(name, title, make) {
  const button = el("button", { className: "button", name, title }, name);
  const failure = find("#download-failure", HTMLElement);
  button.onclick = async () => {
    const [download, content] = make();
    button.ariaBusy = "true";
    fill(failure);
    try {
      const href = URL.createObjectURL(await content);
      el("a", { href, download }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    } catch (error) {
      fill(failure, el("strong", {}, `${download}: `), messageOf(error));
      failure.scrollIntoView({ block: "nearest" });
    }
    button.ariaBusy = "false";
  };
  find("#downloads", HTMLElement).append(button);
}

/**
 * Shows a new figure's command, if there is one, and drops what was said of the last figure.
 * @param {string | undefined} text
 */
export function showCommand(text) {
  const command = find("#command", HTMLElement);
  const button = find("#copy", HTMLElement);
  find(".command", HTMLElement).hidden = !text;
  fill(find("#download-failure", HTMLElement));
  fill(command, text);
  fill(button, "Copy");
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text ?? "");
      fill(button, "Copied");
    } catch {
      getSelection()?.selectAllChildren(command); // the clipboard is closed to pages that are not on localhost
      fill(button, "Selected");
    }
  };
  button.onblur = () => fill(button, "Copy");
}
