import { redrawAndFocus } from "./display.js";
import { icon } from "./icons.js";
import { choose, interfaceLang, theme } from "./settings.js";
import { troubles } from "./storage.js";
import { t } from "./texts/index.js";
import { html, nothing } from "./vendor/lit.js";

let noticeRead = false;

export function masthead() {
  const otherLang = interfaceLang() === "fr" ? "en" : "fr";
  const otherTheme = theme() === "dark" ? "light" : "dark";
  return html`<header class="masthead">
    <a class="wordmark" href="#/" aria-label=${t.masthead.home}>Decrypt<span>o</span></a>
    <nav aria-label=${t.masthead.menu}>
      <a href="#/rules">${t.masthead.rules}</a>
      <button type="button" lang=${otherLang} @click=${() => choose({ lang: otherLang })}>
        ${{ fr: "Français", en: "English" }[otherLang]}
      </button>
      <button
        type="button"
        aria-label=${t.masthead.theme[otherTheme]}
        title=${t.masthead.theme[otherTheme]}
        @click=${() => choose({ theme: otherTheme })}
      >
        ${icon(otherTheme)}
      </button>
    </nav>
    ${storageNotice()}
  </header>`;
}

function storageNotice() {
  if (noticeRead || !(troubles.blocked || troubles.damaged)) return nothing;
  const dismiss = () => {
    noticeRead = true;
    redrawAndFocus("h1");
  };
  return html`<div class="notice">
    <p role="alert">${troubles.blocked ? t.storage.blocked : t.storage.damaged}</p>
    <button type="button" aria-label=${t.storage.dismiss} @click=${dismiss}>${icon("close")}</button>
  </div>`;
}
