import type { ServerResponse } from "node:http";

/**
 * Keeps a client's hang-up from the handler. `pipe`, `pipeline` and `sendFile` all give up on a closed response, and
 * the retry would find no answer stored for work that was done. Returns the function that lets the news through.
 * `onAbort` is called instead when it was the server that closed the connection.
 */
export function hideHangUp(res: ServerResponse, onAbort: () => void): () => void {
  const { emit, socket } = res;
  let state = "open" as "open" | "hidden" | "told";

  const hide = (): void => {
    state = "hidden";
    // A response with no socket is a state that Node has too: a pipelined request waiting for its turn.
    Object.assign(res, { socket: null, destroyed: false, _closed: false });
  };
  // Listeners from before a hang-up that has already happened must not hear of it twice.
  const informed = res.destroyed ? res.rawListeners("close") : [];
  if (res.destroyed) hide();

  const filter = (event: string, ...args: unknown[]): boolean => {
    if (event !== "close" || state === "told") return emit.call(res, event, ...args);
    hide();
    if (socket && !socket.readableEnded && !socket.errored) onAbort();
    return false;
  };
  res.emit = filter as typeof emit;

  return () => {
    const wasHidden = state === "hidden";
    state = "told";
    if (!wasHidden) return;
    Object.assign(res, { socket, destroyed: true, _closed: true });
    for (const listener of informed) res.off("close", listener as () => void);
    res.emit("close");
  };
}
