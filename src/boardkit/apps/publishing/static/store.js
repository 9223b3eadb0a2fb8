// Stores folders of named values in IndexedDB. A write fails if another tab has changed the folder since it was read.

const STAMP = "";

export class ChangedElsewhere extends Error {}

export class Database {
  #name;
  #connection = null;

  constructor(name) {
    this.#name = name;
  }

  /** Runs `work` in a transaction, and resolves to its result once the transaction has committed. */
  run(mode, work) {
    // A browser may close the connection at any time, as Safari does in a background tab, so try once more on a new one.
    return this.#attempt(mode, work).catch(() => this.#attempt(mode, work));
  }

  async #attempt(mode, work) {
    this.#connection ??= this.#connect();
    const connection = this.#connection;
    try {
      const whole = (await connection).transaction("files", mode);
      const result = work(whole.objectStore("files"));
      return await new Promise((resolve, reject) => {
        whole.oncomplete = () => resolve(result);
        whole.onabort = () => reject(whole.error ?? new Error("The transaction was aborted."));
      });
    } catch (error) {
      if (this.#connection === connection) this.#connection = null;
      throw error;
    }
  }

  #connect() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.#name, 1);
      request.onupgradeneeded = () => request.result.createObjectStore("files");
      request.onsuccess = ({ target: { result } }) => {
        // An open connection would block whoever deletes the database, and every later write behind them.
        result.onversionchange = () => result.close();
        resolve(result);
      };
      request.onerror = () => reject(request.error);
    });
  }
}

const database = new Database("boardkit");
const transaction = (mode, work) => database.run(mode, work);

/** Finds the value with this name in every folder, and resolves to a list of `[folder, value]` pairs. */
export function everyFolder(name) {
  return transaction("readonly", (files) => {
    const found = [];
    files.getAllKeys().onsuccess = ({ target }) => {
      for (const key of target.result.filter((one) => one[1] === name)) {
        files.get(key).onsuccess = (got) => found.push([key[0], got.target.result]);
      }
    };
    return found;
  });
}

export class Folder {
  #stamp;
  #held = {};

  constructor(name) {
    this.name = name;
  }

  get #range() {
    return IDBKeyRange.bound([this.name], [this.name, []]);
  }

  async read() {
    const [keys, values] = await transaction("readonly", (files) => [
      files.getAllKeys(this.#range),
      files.getAll(this.#range),
    ]);
    const { [STAMP]: stamp, ...held } = Object.fromEntries(keys.result.map((key, at) => [key[1], values.result[at]]));
    this.#stamp = stamp;
    this.#held = { ...held };
    return held;
  }

  /** Writes all the changes atomically. A null value deletes its entry. Await each write before starting the next. */
  async write(changes) {
    const stamp = Math.random();
    const held = { ...this.#held, ...changes };
    let isChangedElsewhere = false;
    await transaction("readwrite", (files) => {
      files.get([this.name, STAMP]).onsuccess = ({ target: { result: found } }) => {
        // Another tab always leaves a stamp. With none, the storage has been emptied, so everything is written again.
        isChangedElsewhere = ![undefined, this.#stamp, stamp].includes(found);
        if (isChangedElsewhere) return;
        for (const [name, value] of Object.entries({ ...(found === undefined ? held : changes), [STAMP]: stamp })) {
          if (value === null) files.delete([this.name, name]);
          else files.put(value, [this.name, name]);
        }
      };
    });
    if (isChangedElsewhere) throw new ChangedElsewhere();
    this.#stamp = stamp;
    this.#held = held;
  }

  remove() {
    return transaction("readwrite", (files) => files.delete(this.#range));
  }
}
