/**
 * Post to a worker, and wait for its one reply.
 * @param {{postMessage: (message: unknown, transfer: Transferable[]) => void}} worker
 * @param {object} message
 * @returns {Promise<any>}
 */
export const ask = (worker, message) =>
  new Promise((resolve) => {
    const { port1: mine, port2: theirs } = new MessageChannel();
    mine.onmessage = ({ data }) => {
      mine.close();
      resolve(data);
    };
    worker.postMessage(message, [theirs]);
  });
