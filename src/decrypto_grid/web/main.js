// Picks the screen from the address, and passes the browser's events on.

import { readAddress } from "./core/address.js";
import { wakeAudio } from "./core/cues.js";
import { drawWith, focusTop, media, redraw } from "./core/display.js";
import { waking } from "./core/events.js";
import { serverFacts } from "./core/grid.js";
import { locale, theme } from "./core/settings.js";
import { changedElsewhere } from "./core/storage.js";
import { gameScreen } from "./features/game/screen.js";
import { homeScreen } from "./features/home/screen.js";
import { rulesScreen, techniquesScreen } from "./features/rules/screens.js";
import { joinScreen, rematchScreen } from "./features/set-up/join.js";
import { onePlayerScreen } from "./features/set-up/one-player.js";
import { twoPlayersScreen } from "./features/set-up/two-players.js";
import { sendAll } from "./games/outbox.js";
import { masthead } from "./ui/masthead.js";
import { onDemand } from "./ui/on-demand.js";
import { html, keyed, render } from "./vendor/lit.js";

/** @type {(open: OpenScreen) => OpenScreen} */
const withId = (open) => (route) => (/^[\w-]+$/.test(route.id) ? open : homeScreen)(route);

const campaign = onDemand("campaign", () => import("./features/campaign/screen.js"));
const post = onDemand("post", () => import("./features/post/screen.js"));
const review = onDemand("review", () => import("./features/review/screen.js"));

/** @type {Record<string, OpenScreen>} */
const SCREENS = {
  rules: rulesScreen,
  techniques: techniquesScreen,
  campaign,
  tutorial: (route) => campaign({ ...route, id: "next" }),
  practice: onDemand("campaign", () => import("./features/campaign/practice.js")),
  computer: (route) => onePlayerScreen("computer", route),
  solo: (route) => onePlayerScreen("solo", route),
  friend: (route) => (serverFacts().server ? twoPlayersScreen("friend", route) : post(route)),
  post,
  device: (route) => twoPlayersScreen("device", route),
  game: withId(gameScreen),
  join: withId(joinScreen),
  rematch: withId(rematchScreen),
  daily: onDemand("daily", () => import("./features/daily/screen.js")),
  challenge: onDemand("challenge", () => import("./features/challenge/screen.js")),
  record: onDemand("stats", () => import("./features/stats/screen.js")),
  puzzles: onDemand("puzzles", () => import("./features/puzzles/screen.js")),
  companion: onDemand("companion", () => import("./features/companion/screen.js")),
  paper: onDemand("paper", () => import("./features/paper/screen.js")),
  review,
  replay: (route) => review({ ...route, query: new URLSearchParams("opponent") }),
};

/** The rules, and what they lead to. */
const ASIDES = ["rules", "techniques", "paper"];

let leaving = new AbortController();
let left = "";

/** @param {string} [last] The address before this one. */
function openAddress(last = "") {
  leaving.abort();
  leaving = new AbortController();
  const { name, id, query } = readAddress(location.hash);
  const { hash } = new URL(last, location.href);
  if (!ASIDES.includes(readAddress(hash).name)) left = hash;
  // The history keeps it through a reload, and through going back.
  left = history.state?.left ?? left;
  if (ASIDES.includes(name)) history.replaceState({ left }, "");
  const open = Object.hasOwn(SCREENS, name) ? SCREENS[name] : homeScreen;
  return open({ id, query, left, signal: leaving.signal });
}

const root = document.documentElement;
const page = /** @type {HTMLElement} */ (document.getElementById("page"));
let shown = openAddress();

/** A phone's bars take the table's colour. */
function applyTheme() {
  if (root.dataset.theme === theme()) return;
  root.dataset.theme = theme();
  const colour = getComputedStyle(root).getPropertyValue("--table");
  document.querySelector("[name=theme-color]")?.setAttribute("content", colour);
}

drawWith(() => {
  // Setting it restyles the whole page, even to the same value.
  if (root.lang !== locale()) root.lang = locale();
  applyTheme();
  document.title = shown.title();
  render(html`${masthead()}${keyed(shown, html`<main>${shown.view()}</main>`)}`, page);
});

addEventListener("hashchange", ({ oldURL }) => {
  shown = openAddress(oldURL);
  // A phone's keyboard would hide the screen, so only a real one goes straight to the field.
  focusTop(media("(pointer: fine)") && location.hash.startsWith("#/computer") ? "#secret" : "h1");
});
addEventListener("storage", ({ key }) => {
  changedElsewhere.emit(key);
  redraw();
});
for (const type of ["online", "focus"]) addEventListener(type, () => waking.emit());
document.addEventListener("visibilitychange", () => document.hidden || waking.emit());
for (const type of ["click", "keydown"]) addEventListener(type, wakeAudio, { capture: true });
waking.listen(sendAll);
sendAll();
document.getElementById("loading")?.remove();
redraw();
