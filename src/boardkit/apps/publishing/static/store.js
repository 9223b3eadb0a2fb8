// Stores folders of named values in IndexedDB. A write fails if another tab has changed the folder since it was read.

const STAMP = "";

export class ChangedElsewhere extends Error {}

let database = null;

function opened() {
  database ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("boardkit", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("files");
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  return database;
}

/** Runs `work` in an IndexedDB transaction, and resolves to its result once the transaction has committed. */
async function transaction(mode, work) {
  const whole = (await opened()).transaction("files", mode);
  const result = work(whole.objectStore("files"));
  return new Promise((resolve, reject) => {
    whole.oncomplete = () => resolve(result);
    whole.onabort = () => reject(whole.error ?? new ChangedElsewhere());
  });
}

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
    return held;
  }

  /** Writes all the changes atomically. A null value deletes its entry. Await each write before starting the next. */
  async write(changes) {
    const stamp = Math.random();
    await transaction("readwrite", (files) => {
      files.get([this.name, STAMP]).onsuccess = ({ target }) => {
        if (target.result !== this.#stamp) return files.transaction.abort();
        for (const [name, value] of Object.entries({ ...changes, [STAMP]: stamp })) {
          if (value === null) files.delete([this.name, name]);
          else files.put(value, [this.name, name]);
        }
      };
    });
    this.#stamp = stamp;
  }

  remove() {
    return transaction("readwrite", (files) => files.delete(this.#range));
  }
}
