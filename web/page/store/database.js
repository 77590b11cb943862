// The one database, in IndexedDB. A transaction is written whole or not at all, and only then does it resolve.

const NAME = "chouine";
const VERSION = 2;

/**
 * deals     each Deal, by id
 * listings  the little of each that a list needs, always written with it
 * missed    the exercises that will come back
 * grades    what Progress needs of each review
 * findings  what the engine made of a run of grades
 * reviews   the latest reviews in full. They can be made again, so they give way when room is short
 * @typedef {"deals" | "listings" | "missed" | "grades" | "findings" | "reviews"} Table
 */

/** The browser did not do it: its storage is full or switched off. */
export class StorageFailure extends Error {}

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/** @type {(request: IDBRequest) => Promise<any>} */
export function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Version 1 held only reviews, judged by older rules. Each is made again when it is next wanted.
 * @param {IDBDatabase} database
 */
function upgrade(database) {
  if (database.objectStoreNames.contains("reviews")) database.deleteObjectStore("reviews");
  database.createObjectStore("deals", { keyPath: "id" });
  database.createObjectStore("listings", { keyPath: "id" }).createIndex("changed", "changed");
  database.createObjectStore("missed");
  database.createObjectStore("grades", { keyPath: "key" });
  for (const name of ["findings", "reviews"])
    database.createObjectStore(name, { keyPath: "key" }).createIndex("made", "made");
}

async function connect() {
  const opening = indexedDB.open(NAME, VERSION);
  opening.onupgradeneeded = () => upgrade(opening.result);
  /** @type {IDBDatabase} */
  const database = await settled(opening);
  database.onversionchange = database.onclose = () => {
    database.close();
    connection = null;
  };
  return database;
}

/**
 * `work` may wait for nothing but its own requests, or the transaction ends early.
 * @type {<Result>(tables: Table[], mode: IDBTransactionMode,
 *   work: (...stores: IDBObjectStore[]) => Result | Promise<Result>) => Promise<Result>}
 */
async function transact(tables, mode, work) {
  try {
    connection ??= connect();
    const transaction = (await connection).transaction(tables, mode);
    const ended = new Promise((resolve) => {
      transaction.oncomplete = transaction.onabort = ({ type }) => resolve(type);
    });
    const attempt = async () => work(...tables.map((table) => transaction.objectStore(table)));
    const result = await attempt().catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    if ((await ended) === "abort") throw transaction.error ?? new DOMException("", "AbortError");
    return result;
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    if (error.name !== "QuotaExceededError") connection = null; // Safari drops the connection of a sleeping page
    throw new StorageFailure(error.name, { cause: error });
  }
}

/**
 * @type {<Result>(tables: Table[], work: (...stores: IDBObjectStore[]) => Result | Promise<Result>) => Promise<Result>}
 */
export async function writing(tables, work) {
  try {
    return await transact(tables, "readwrite", work);
  } catch (error) {
    if (!(error instanceof StorageFailure)) throw error;
    if (error.message === "QuotaExceededError") await transact(["reviews"], "readwrite", (reviews) => reviews.clear());
    return transact(tables, "readwrite", work);
  }
}

/**
 * Null where the browser has no storage to give.
 * @type {(table: Table, ask: (store: IDBObjectStore) => IDBRequest) => Promise<any>}
 */
export function reading(table, ask) {
  const read = () => transact([table], "readonly", (store) => settled(ask(store)));
  return read().catch(read).catch(unlessUnkept);
}

/**
 * Keeps what could be made again, in place of the oldest.
 * @param {"findings" | "reviews"} table @param {{key: string, [field: string]: unknown}} value @param {number} most
 */
export function caching(table, value, most) {
  const write = async (/** @type {IDBObjectStore} */ store) => {
    store.put({ ...value, made: Date.now() });
    for (const key of (await settled(store.index("made").getAllKeys())).slice(0, -most)) store.delete(key);
  };
  return writing([table], write).catch(unlessUnkept);
}

/** The keys that go on from this one. @param {string} key */
export function under(key) {
  return IDBKeyRange.bound(`${key}/`, `${key}/\uffff`);
}

/** For `catch`, around what the page can do without. @param {unknown} error */
export function unlessUnkept(error) {
  if (!(error instanceof StorageFailure)) throw error;
  return null;
}
