// A whole duel as the text of a link. This is a stored format: see docs/site.md.
//
// It has only letters and digits, since chat apps take other signs for punctuation or for emphasis.

import { fold, LANGS, LENGTHS, LETTERS, POINTS } from "../../core/grid.js";

/**
 * @typedef {object} Duellist
 * @property {string} tag Drawn for this duel, so that two replies to one invitation stay apart.
 * @property {string} name
 * @property {string} spelling Of their word, with its accents.
 * @property {string} word The same, folded.
 * @property {Move[]} moves Empty until their hunt is over.
 * @property {boolean} helped
 *
 * @typedef {object} Duel
 * @property {Lang} lang
 * @property {Game["words"]} words
 * @property {number[]} score Each seat's wins in the duels before this one.
 * @property {Duellist[]} players The host, and the guest once there is one.
 */

const VERSION = "1";
const SIGNS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const BASE = SIGNS.length;
export const WORDS = /** @type {const} */ (["accepted", "headwords", "free"]);
const [TAG_SIGNS, CHECK_SIGNS, WINS_SIGNS] = [5, 5, 2];
// A move is its point, or one of these.
const [LETTER, PROPOSE, FIND, RESIGN] = [30, 31, 32, 33];
// In a name or a spelling, a sign is a plain letter, or one of these and then a code point.
const [SHORT, LONG] = [60, 61];
// 500 turns each, all of them proposals of 30 letters.
const LONGEST_LINK = 32_000;
const LONGEST_NAME = 24;

/** Its message is a key of `t.post.unreadable`. */
export class BadLink extends Error {}

export const newTag = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(TAG_SIGNS)), (n) => SIGNS[n % BASE]).join("");

/** @type {(number: number, signs: number) => number[]} */
const digitsOf = (number, signs) =>
  Array.from({ length: signs }, (_, place) => Math.floor(number / BASE ** place) % BASE);

/** @param {number[]} digits */
const numberOf = (digits) => digits.reduceRight((number, digit) => number * BASE + digit, 0);

/** @param {string} text */
const read = (text) => [...text].map((sign) => SIGNS.indexOf(sign));

/** @param {number[]} digits */
const spell = (digits) => digits.map((digit) => SIGNS[digit]).join("");

/** @param {number[]} digits FNV-1a. */
const checksum = (digits) =>
  (digits.reduce((hash, digit) => Math.imul(hash ^ digit, 16777619), 2166136261) >>> 0) %
  BASE ** CHECK_SIGNS;

/**
 * Keeps the words from a glance, and from nothing more.
 * @param {number[]} digits
 * @param {number} seed
 * @param {1 | -1} way
 */
function scramble(digits, seed, way) {
  let state = seed;
  return digits.map((digit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (digit + way * ((state >>> 16) % BASE) + BASE) % BASE;
  });
}

/** @param {string} text */
const writeText = (text) => [[...text].length, ...[...text].flatMap(writeSign)];

/** @param {string} sign */
function writeSign(sign) {
  const code = sign.codePointAt(0) ?? 0;
  if (/[A-Za-z]/.test(sign)) return read(sign);
  return code < BASE ** 2 ? [SHORT, ...digitsOf(code, 2)] : [LONG, ...digitsOf(code, 4)];
}

/** @type {(move: Move, sought: string) => number[]} */
function writeMove({ ask, letter, propose }, sought) {
  if (ask) return [ask];
  if (letter) return [LETTER, ...read(letter)];
  if (propose) return propose === sought ? [FIND] : [PROPOSE, ...read(propose)];
  return [RESIGN];
}

/** @param {Duel} duel */
export function writeLink({ lang, words, score, players }) {
  const digits = [
    ...[LANGS.indexOf(lang), WORDS.indexOf(words), players.length],
    ...score.flatMap((wins) => digitsOf(wins, WINS_SIGNS)),
    ...players.flatMap(({ tag, name, spelling }) =>
      [read(tag), writeText(name), writeText(spelling)].flat(),
    ),
    ...players.flatMap(({ moves, helped }, seat) => [
      moves.length ? 1 + Number(helped) : 0,
      ...moves.flatMap((move) => writeMove(move, players[1 - seat].word)),
    ]),
  ];
  const check = checksum(digits);
  return VERSION + spell([...digitsOf(check, CHECK_SIGNS), ...scramble(digits, check, 1)]);
}

/** @type {<T>(value: T | false | undefined) => T} */
function sound(value) {
  if (value === undefined || value === false) throw new BadLink("cut");
  return value;
}

/** The digits of a link, read in order. */
class Reader {
  #digits;

  /** @param {string} code */
  constructor(code) {
    if (/^[2-9]/.test(code)) throw new BadLink("newer");
    sound(code.length <= LONGEST_LINK && /^1[A-Za-z0-9]+$/.test(code));
    const check = numberOf(read(code.slice(1, 1 + CHECK_SIGNS)));
    this.#digits = scramble(read(code.slice(1 + CHECK_SIGNS)), check, -1);
    sound(checksum(this.#digits) === check);
  }

  take(count = 1) {
    sound(count <= this.#digits.length);
    return this.#digits.splice(0, count);
  }

  number(signs = 1) {
    return numberOf(this.take(signs));
  }

  /** @param {number} length */
  word(length) {
    return this.take(length)
      .map((digit) => sound(LETTERS[digit]))
      .join("");
  }

  sign() {
    const digit = this.number();
    if (digit < SHORT) return SIGNS[digit];
    return String.fromCodePoint(Math.min(this.number(digit === SHORT ? 2 : 4), 0x10ffff));
  }

  text() {
    return Array.from({ length: this.number() }, () => this.sign()).join("");
  }

  /** @returns {Duellist} */
  player() {
    const tag = spell(this.take(TAG_SIGNS));
    const [name, spelling] = [tidyName(this.text()), this.text()];
    const word = fold(spelling);
    sound(LENGTHS.includes(word.length));
    return { tag, name, spelling, word, moves: [], helped: false };
  }

  /**
   * @param {string} sought
   * @returns {Move[]}
   */
  hunt(sought) {
    const moves = [];
    for (;;) {
      const kind = this.number();
      if (kind === FIND) return [...moves, { propose: sought }];
      if (kind === RESIGN) return [...moves, { resign: true }];
      if (kind === PROPOSE) moves.push({ propose: this.word(sought.length) });
      else if (kind === LETTER) moves.push({ letter: this.word(1) });
      else moves.push({ ask: sound(POINTS.includes(kind) && kind) });
    }
  }
}

/**
 * @param {string} code
 * @returns {Duel} Or it throws a `BadLink`.
 */
export function readLink(code) {
  const reader = new Reader(code);
  const [lang, words] = [sound(LANGS[reader.number()]), sound(WORDS[reader.number()])];
  const length = reader.number();
  sound(length === 1 || length === 2);
  const score = [reader.number(WINS_SIGNS), reader.number(WINS_SIGNS)];
  const players = Array.from({ length }, () => reader.player());
  for (const [seat, player] of players.entries()) {
    const state = reader.number();
    if (state) player.moves = reader.hunt(sound(players[1 - seat]).word);
    player.helped = state === 2;
  }
  return { lang, words, score, players };
}

/** @param {string} typed Less what cannot be shown, or would reverse the text around it. */
export function tidyName(typed) {
  const name = typed.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu, " ").trim();
  const shows = /[^\p{Default_Ignorable_Code_Point}\p{M}\s\u2800]/u.test(name);
  return shows ? [...name.normalize()].slice(0, LONGEST_NAME).join("") : "";
}
