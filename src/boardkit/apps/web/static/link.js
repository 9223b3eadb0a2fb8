// The WebSocket connection to the server. It reconnects automatically, and resends any unacknowledged move.
// A published page replaces this file with its own version, so no other module may use the network.

// After this many milliseconds of silence the connection is presumed dead. The server sends a heartbeat every 10 s.
const SILENCE = 25_000;
const LONGEST_WAIT = 3000;

/** Fetches the interface's translations and the pawns' shapes. */
export async function material() {
  return (await fetch("page.json")).json();
}

export class Link {
  #socket = null;
  #waiting = new Map();
  #count = 0;
  #failures = 0;
  #timer = 0;
  #listener;
  online = false;
  /** This is null on a served page. A published page sets it to a `note` for the lobby and a `tool` to `open`. */
  alone = null;

  /** `listener.hello()` supplies the first message. Its `opened()`, `state(frame)` and `status()` receive events. */
  constructor(listener) {
    this.#listener = listener;
    // Reconnect when the page becomes visible: after a phone sleeps, a dead socket may still look open.
    document.addEventListener("visibilitychange", () => document.hidden || this.connect());
    addEventListener("online", () => this.connect());
  }

  connect() {
    this.#drop();
    const address = new URL("table", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(address));
    socket.onopen = () => {
      socket.send(JSON.stringify({ type: "hello", ...this.#listener.hello() }));
      for (const { message } of this.#waiting.values()) socket.send(JSON.stringify(message));
      this.#listener.opened();
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#lost();
    this.#after(SILENCE, () => this.#lost());
  }

  /** Sends a message to the server, and resolves to its reply. */
  send(fields) {
    const message = { ...fields, id: ++this.#count };
    const isOpen = this.#socket?.readyState === WebSocket.OPEN;
    if (!isOpen && !message.ticket) return Promise.resolve({ type: "refused", code: "offline" });
    if (isOpen) this.#socket.send(JSON.stringify(message));
    return new Promise((resolve) => this.#waiting.set(message.id, { message, resolve }));
  }

  #receive(message) {
    this.#after(SILENCE, () => this.#lost());
    if (message.type === "state") {
      this.online = true;
      this.#failures = 0;
      this.#listener.state(message);
    } else if (this.#waiting.has(message.id)) {
      this.#waiting.get(message.id).resolve(message);
      this.#waiting.delete(message.id);
    } else if (message.type === "refused") {
      this.#listener.refused(message);
    }
  }

  #drop() {
    const socket = this.#socket;
    this.#socket = null;
    if (socket) {
      socket.onmessage = socket.onclose = null;
      socket.onopen = () => socket.close();
      if (socket.readyState === WebSocket.OPEN) socket.close();
    }
    // Only moves are resent after a reconnection, because their tickets let the server ignore duplicates.
    for (const [id, { message, resolve }] of this.#waiting) {
      if (message.ticket) continue;
      this.#waiting.delete(id);
      resolve({ type: "refused", code: "offline" });
    }
  }

  #lost() {
    this.#drop();
    this.online = false;
    this.#listener.status();
    this.#after(Math.min(LONGEST_WAIT, 250 * 2 ** this.#failures++), () => this.connect());
  }

  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}
