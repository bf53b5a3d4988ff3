/** @type {Set<MessagePort>} WebKit collects a port that nothing holds, even if a reply is due. */
const listening = new Set();

/**
 * Post to a worker, and wait for its one reply.
 * @param {{postMessage: (message: unknown, transfer: Transferable[]) => void}} worker
 * @param {object} message
 * @returns {Promise<any>}
 */
export const ask = (worker, message) =>
  new Promise((resolve) => {
    const { port1: mine, port2: theirs } = new MessageChannel();
    listening.add(mine);
    mine.onmessage = ({ data }) => {
      listening.delete(mine);
      mine.close();
      resolve(data);
    };
    worker.postMessage(message, [theirs]);
  });
