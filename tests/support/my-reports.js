// What a returning reader does, and what the browser then holds.
import { button, expect } from './fixtures.js';

export const myReports = (page) => page.getByRole('region', { name: 'My reports' });
export const listed = (page, text) =>
  myReports(page).getByRole('listitem').filter({ hasText: text });
export const onThisDevice = (page) => page.getByRole('region', { name: 'On this device' });
export const headline = (page) => page.locator('.headline');
export const goHome = (page) => page.locator('.brand').click();

export async function keepCopy(page) {
  await button(page, 'Keep on this device').click();
  await button(page, 'Keep it here').click();
  await expect(page.getByText('The copy is kept.')).toBeVisible();
}

export const askToForget = (page, text) =>
  listed(page, text)
    .getByRole('button', { name: /^Forget / })
    .first()
    .click();

/** Everything that the site has stored, as text, by where it is. */
export const storageOf = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = reject;
      });
    const indexed = [];
    for (const { name } of await indexedDB.databases()) {
      const database = await done(indexedDB.open(name));
      for (const storeName of database.objectStoreNames) {
        const store = database.transaction(storeName).objectStore(storeName);
        const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
        for (const [at, value] of values.entries())
          indexed.push([keys[at], { ...value, file: await value.file?.text() }]);
      }
      database.close();
    }
    const session = { ...sessionStorage };
    // The router's own: scroll positions by the number of a history entry, and an empty object.
    delete session['sveltekit:scroll'];
    delete session['sveltekit:snapshot'];
    return {
      local: { ...localStorage },
      session,
      indexed,
      other: [document.cookie, ...((await window.caches?.keys()) ?? [])].filter(Boolean),
    };
  });

/** Puts a record among the kept copies. Its `file` is a text. */
export const storeCopy = (page, key, value) =>
  page.evaluate(
    ([key, value]) =>
      new Promise((resolve) => {
        const request = indexedDB.open('vulshare');
        request.onupgradeneeded = () => request.result.createObjectStore('copies');
        request.onsuccess = () => {
          const transaction = request.result.transaction('copies', 'readwrite');
          transaction.objectStore('copies').put({ ...value, file: new Blob([value.file]) }, key);
          transaction.oncomplete = () => resolve(request.result.close());
        };
      }),
    [key, value],
  );
