import { diagram } from "../board/drawing.js";
import { t } from "../texts/index.js";
import { html } from "../vendor/lit.js";
import { TECHNIQUES } from "./examples.js";
import { wayBack } from "./rules.js";

/** @returns {import("../display.js").Screen} */
export const techniquesScreen = () => ({ title: () => t.title(t.techniques.title), view });

function view() {
  const names = /** @type {(keyof typeof TECHNIQUES)[]} */ (Object.keys(TECHNIQUES));
  return html`<article class="sheet card rules">
    <h1 tabindex="-1">${t.techniques.title}</h1>
    <p class="lead">${t.techniques.lead}</p>
    ${names.map((name) => {
      const [title, rule, example] = t.techniques.each[name];
      return html`<section class="part">
        <div><h2>${title}</h2><p>${rule}</p><p class="example">${example}</p></div>
        <div class="board">${diagram(TECHNIQUES[name], t.techniques.diagram(title))}</div>
      </section>`;
    })}
    <div class="actions">${wayBack()}</div>
  </article>`;
}
