// On request: each turn beside the master's, and skill told apart from luck.

import { classes } from "../display.js";
import { shortForm } from "../game/narration.js";
import { t } from "../texts/index.js";
import { html, nothing } from "../vendor/lit.js";
import { showBoard } from "./coach.js";
import { tr } from "./texts.js";

/**
 * @import { Move } from "../api.js"
 * @import { Balance, Stage, Study, Verdict } from "./study.js"
 */

// In turns. Less than this rounds to nothing, and the estimates are no finer.
const SLIGHT = 0.05;
const COSTLY = 0.5;

/** @param {Move} move */
const nameOf = ({ ask, letter, propose }) =>
  ask ? t.moves.point(ask) : letter ? t.moves.letter(letter) : (propose ?? "");

/**
 * @param {Stage} stage
 * @param {Verdict} verdict
 */
export function verdict(stage, { best, turns_lost: lost, luck }) {
  if (!best) return html`<p>${tr.master.notCompared}</p>`;
  const other =
    lost < SLIGHT ? tr.master.asGood(nameOf(best)) : tr.master.worse(nameOf(best), lost);
  const chance = luck !== null && Math.abs(luck) >= COSTLY ? tr.master.chance(luck) : "";
  return html`<p>${nameOf(best) === nameOf(stage) ? tr.master.same : other} ${chance}</p>`;
}

/** @param {Study} study */
export function master(study) {
  const { comparison } = study;
  const offer = html`<p class="aside">${tr.master.pitch}</p>
    <button type="button" class="button" aria-disabled=${study.comparing} @click=${() => study.compare()}>
      ${tr.master.compare}
    </button>
    <p class="problem" role="alert">${study.problem}</p>`;
  return html`<section class="card master" aria-labelledby="master">
    <h2 id="master" class="heading" tabindex="-1">${tr.master.title}</h2>
    ${comparison ? [balance(study, comparison.sides[study.seat]), turns(study, comparison.moves)] : offer}
  </section>`;
}

/**
 * @param {Study} study
 * @param {Balance} balance
 */
function balance({ side }, { expected, turns_lost: lost, luck, still_needed: needed }) {
  const row = (/** @type {string} */ name, /** @type {string} */ figure) =>
    html`<div><dt>${name}</dt><dd>${figure}</dd></div>`;
  if (expected === null || luck === null) {
    return html`<dl class="balance">${row(tr.master.lost, tr.decimal(lost))}</dl>
      <p class="aside">${tr.master.partial}</p>`;
  }
  // Luck is what the other figures leave, once rounded, so that the column adds up.
  const tenths = (/** @type {number} */ turns) => Math.round(turns * 10) / 10;
  const chance = side.turns + tenths(needed ?? 0) - tenths(expected) - tenths(lost);
  return html`<p class="aside">${tr.master.legend}</p>
  <dl class="balance">
    ${row(tr.master.expected, tr.decimal(expected))} ${row(tr.master.lost, tr.signed(lost))}
    ${row(chance > 0 ? tr.master.unlucky : tr.master.lucky, tr.signed(chance))}
    ${needed ? row(tr.master.needed, tr.signed(-needed)) : nothing}
    ${row(tr.master.taken, String(side.turns))}
  </dl>`;
}

/**
 * @param {Study} study
 * @param {Verdict[]} verdicts
 */
function turns(study, verdicts) {
  const rows = study.stages.map((stage, place) => {
    const { best, turns_lost: lost } = verdicts[stage.number];
    const show = () => {
      study.goTo(place);
      showBoard();
    };
    return html`<tr class=${classes({ current: place === study.place, costly: lost >= COSTLY })}>
      <th scope="row">
        <button type="button" aria-label=${tr.move(place + 1)} @click=${show}>${place + 1}</button>
      </th>
      <td>${shortForm(stage)}</td>
      <td class=${classes({ typed: best?.propose })}>${best ? nameOf(best) : "–"}</td>
      <td>${best ? tr.decimal(lost) : "–"}</td>
    </tr>`;
  });
  const heads = [t.moves.number, ...tr.master.columns];
  return html`<div class="move-list">
    <table>
      <thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
      <tbody>${rows}</tbody>
    </table>
  </div>`;
}
