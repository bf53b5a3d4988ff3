// The print-and-play kit, at `#/paper`.

import { t } from "../texts/index.js";
import { html } from "../vendor/lit.js";
import { choices } from "./choices.js";
import { Kit } from "./kit.js";
import { preview } from "./preview.js";
import { tk } from "./texts.js";

/** It outlives the screen, so that whoever comes back for the solutions finds the same puzzles. */
const kit = new Kit();

/** @returns {import("../display.js").Screen} */
export function screen() {
  if (!kit.set.puzzles) kit.set.renew();
  return {
    title: () => t.title(tk.name),
    view: () =>
      html`<div class="kit ${kit.size}">
        <div class="kit-title">
          <p class="kicker">${tk.name}</p>
          <h1 tabindex="-1">${tk.title}</h1>
          <p>${tk.lead}</p>
        </div>
        ${choices(kit)} ${preview(kit)}
      </div>`,
  };
}
