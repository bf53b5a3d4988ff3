// Two caches, which close like books. One page has the grid; the other spells out each point's
// letters, since a wrong answer spoils a game and a diagonal is easy to lose.

import { linesOf, POINTS } from "../grid.js";
import { html } from "../vendor/lit.js";
import { dotted, lattice, tag } from "./lattice.js";
import { blank, boxes, letterhead, twice } from "./parts.js";
import { tk } from "./texts.js";

/** @param {number} point */
const reckoning = (point) =>
  html`<li>
    <b>${point}</b>
    <span class="typed">${linesOf(point)
      .map(({ letters }) => letters)
      .join(" + ")}</span>
    <i></i>
  </li>`;

const cache = () =>
  html`<div class="half booklet">
    <div>
      ${letterhead(tk.cache.title, html`<p class="stamp">${tk.cache.stamp}</p>`)}
      <div class="between"><h4>${tk.cache.word}</h4>${blank(tk.cache.length)}</div>
      ${boxes(13)}
      <h4>${tk.cache.letters}</h4>
      <p class="fine">${tk.cache.dots}</p>
      ${lattice(tk.cache.diagram, { point: tag, letter: dotted })}
      <p class="fine">${tk.cache.shut}</p>
    </div>
    <p class="fold"><span>${tk.cache.fold}</span></p>
    <div>
      <h4>${tk.cache.answers}</h4>
      <p class="fine">${tk.cache.count}</p>
      <ol class="reckonings">${POINTS.map(reckoning)}</ol>
      <p class="fine">${tk.cache.check}</p>
    </div>
  </div>`;

export const cacheSheet = () => twice(cache);
