import type { KeyPair } from "noise-handshake";

/** All that this device needs in order to reach its host. */
export interface Credential {
  address: string;
  host: Uint8Array;
  own: KeyPair;
}

const STORE = "credentials";
/** Each copy of the page on an origin has a pairing of its own. */
const KEY = new URL(".", location.href).pathname;

function transact<T>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => IDBRequest<T>) {
  return new Promise<T>((resolve, reject) => {
    const opening = indexedDB.open("majlis", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = () => reject(opening.error ?? new Error("IndexedDB"));
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, mode, { durability: "strict" });
      const request = work(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error ?? new Error("IndexedDB"));
      opening.result.close();
    };
  });
}

export const loadCredential = () =>
  transact("readonly", (store) => store.get(KEY) as IDBRequest<Credential | undefined>);
export const saveCredential = (credential: Credential) => transact("readwrite", (store) => store.put(credential, KEY));
export const forgetCredential = () => transact("readwrite", (store) => store.delete(KEY));
