// Picks the screen from the address. Routes come after the "#", which no server sees.

import { drawWith, redraw, redrawAndFocus } from "./display.js";
import { masthead } from "./masthead.js";
import { onDemand } from "./on-demand.js";
import { gameScreen } from "./screens/game.js";
import { homeScreen } from "./screens/home.js";
import { joinScreen, rematchScreen } from "./screens/join.js";
import { rulesScreen } from "./screens/rules.js";
import { setUpScreen } from "./screens/set-up.js";
import { techniquesScreen } from "./screens/techniques.js";
import { tutorialScreen } from "./screens/tutorial.js";
import { twoPlayersScreen } from "./screens/two-players.js";
import { interfaceLang, systemDark, theme } from "./settings.js";
import { html, keyed, render } from "./vendor/lit.js";

/** @returns {import("./display.js").Screen} */
function route() {
  const [path, query] = location.hash.split("?");
  const [, name, id] = path.split("/");
  const options = new URLSearchParams(query);
  if (name === "rules") return rulesScreen();
  if (name === "computer" || name === "solo") return setUpScreen(name, options);
  if (name === "friend" || name === "device") return twoPlayersScreen(name, options);
  if (name === "techniques") return techniquesScreen();
  if (name === "tutorial") return tutorialScreen();
  if (name === "companion" || name === "paper") return onDemand(name);
  if (name === "puzzles") return onDemand("puzzles", id, query);
  if (["daily", "challenge", "record"].includes(name)) return onDemand("alone", name, id, query);
  if (name === "review" || name === "replay") return onDemand("review", id, name);
  if (!/^[\w-]+$/.test(id ?? "")) return homeScreen();
  if (name === "game") return gameScreen(id, options);
  if (name === "join") return joinScreen(id, options.get("invite") ?? "");
  if (name === "rematch") return rematchScreen(id);
  return homeScreen();
}

const root = document.documentElement;
const page = /** @type {HTMLElement} */ (document.getElementById("page"));
let screen = route();

/** A phone's bars take the table's colour. */
function applyTheme() {
  if (root.dataset.theme === theme()) return;
  root.dataset.theme = theme();
  const colour = getComputedStyle(root).getPropertyValue("--table");
  document.querySelector("[name=theme-color]")?.setAttribute("content", colour);
}

drawWith(() => {
  // Setting it restyles the whole page, even to the same value.
  if (root.lang !== interfaceLang()) root.lang = interfaceLang();
  applyTheme();
  document.title = screen.title();
  render(html`${masthead()}${keyed(screen, html`<main>${screen.view()}</main>`)}`, page);
});

addEventListener("hashchange", () => {
  screen.close?.();
  screen = route();
  scrollTo(0, 0);
  // A phone's keyboard would hide the screen, so only a real one goes straight to the field.
  const typing = matchMedia("(pointer: fine)").matches && location.hash.startsWith("#/computer");
  redrawAndFocus(typing ? "#secret" : "h1", { preventScroll: true });
});
addEventListener("storage", redraw);
systemDark.addEventListener("change", redraw);
document.getElementById("loading")?.remove();
redraw();
