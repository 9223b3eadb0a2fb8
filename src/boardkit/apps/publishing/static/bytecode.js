// Keeps the bytecode that `bytecode.py` makes, so that later openings need not compile it again. Losing it costs only
// time, so every failure here is ignored. It has its own database, so that its large writes never hold up a save.

import { Database } from "./store.js";

const MOST_RELEASES = 3;

const database = new Database("boardkit bytecode");

/** Resolves to the batches that pages of this release of boardkit have kept. */
export function keptBytecode(release) {
  const read = (batches) => batches.getAll(IDBKeyRange.bound([release], [release, []]));
  return database.run("readonly", read).then(
    ({ result }) => result,
    () => [],
  );
}

/** Adds a batch, and drops those of all but the latest few releases. */
export function keepBytecode(release, batch) {
  const write = (batches) => {
    batches.put(batch, [release, Date.now(), Math.random()]);
    batches.getAllKeys().onsuccess = ({ target }) => {
      const latestFirst = target.result.sort((one, other) => other[1] - one[1]).map(([name]) => name);
      for (const old of [...new Set([release, ...latestFirst])].slice(MOST_RELEASES)) {
        batches.delete(IDBKeyRange.bound([old], [old, []]));
      }
    };
  };
  return database.run("readwrite", write).catch(() => {});
}
