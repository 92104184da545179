// The build puts this script at the top of index.html, so that the share is on its way while the
// framework loads. The page works without it, as it does under `npm run dev`.
import { queryOf } from '../access/address.ts';
import { heldCode } from '../access/held.ts';
import { callFor, isUsableId, optionsFor } from '../service/operations.ts';
import { readPreferences, themeOf } from '../storage/preferences.ts';
import { readStored } from '../storage/stored.ts';
import { headStart } from './head-start.ts';

const start = (window.vulshareHeadStart = headStart());

const theme = themeOf(queryOf(location.hash).get('theme')) ?? readPreferences().theme;
document.documentElement.dataset.theme =
  theme ?? (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light');

void start.file.then((file) => {
  const { shareId, code } = start;
  // A portal or an opener may yet hand over a code, and an owner's request needs a token.
  const mustWait = window.name.startsWith('vulshare') || readStored('sessionStorage', 'owner');
  if (!file?.config || shareId === null || !isUsableId(shareId) || mustWait) return;
  const call = callFor(file.config, { kind: 'share', shareId }, code ?? heldCode(shareId));
  const stop = new AbortController();
  const response = fetch(call.url, { ...optionsFor(call, null), signal: stop.signal });
  // Whoever claims the response reports its failure.
  response.catch(() => undefined);
  start.asked = { call, response, stop };
});
