// Starts the page, or says that the browser is too old. Not a module, so that old ones can read it.

{
  // The last features to arrive in each engine. Without them the board is unreadable.
  const needed = ["(width: 1lh)", "(color: color-mix(in srgb, red, red))", "selector(:has(a))"];
  const start = /** @type {HTMLScriptElement} */ (document.currentScript);
  if (needed.every((feature) => CSS.supports(feature))) {
    const src = new URL("main.js", start.src).href;
    document.head.append(Object.assign(document.createElement("script"), { type: "module", src }));
  } else {
    const french = navigator.language.startsWith("fr");
    document.documentElement.lang = french ? "fr" : "en";
    /** @type {HTMLElement} */ (document.getElementById("loading")).textContent = french
      ? "Ce navigateur est trop ancien pour Decrypto, qui demande au moins iOS 16.4, Chrome 111 ou Firefox 121."
      : "This browser is too old for Decrypto, which needs iOS 16.4, Chrome 111, Firefox 121 or later.";
  }
}
