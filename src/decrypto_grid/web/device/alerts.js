// Shows the server's notifications. A plain server's service worker is this script as it stands.

{
  /** @type {any} The page's types do not describe a service worker. */
  const worker = self;

  /** @param {string} game */
  const open = async (game) => {
    const address = `${worker.registration.scope}#/game/${encodeURIComponent(game)}`;
    /** @type {any[]} */
    const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
    // Another tab may be in the middle of another game.
    return tabs.find(({ url }) => url === address)?.focus() ?? worker.clients.openWindow(address);
  };

  worker.onpush = (/** @type {any} */ event) => {
    const { body, game } = event.data.json();
    // A game's latest news takes the place of the last.
    const options = { body, tag: game, renotify: true, data: game };
    event.waitUntil(worker.registration.showNotification("Decrypto", options));
  };

  worker.onnotificationclick = (/** @type {any} */ event) => {
    event.notification.close();
    event.waitUntil(open(event.notification.data));
  };
}
