import { gzipSync } from 'node:zlib';

const INLINE_CODE = /<(script|style)\b[^>]*>([^]*?)<\/\1>/gi;
const CODE_FILE = /\.(m?js|css)$/;

const pathOf = (resource) => new URL(resource.name).pathname;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Resource Timing omits requests in flight, so the totals come from the protocol. */
export function watchTraffic(cdp) {
  const requests = new Map();
  const on = (event, update) =>
    cdp.on(event, (details) => {
      const request = requests.get(details.requestId);
      if (request) Object.assign(request, update(details));
    });

  cdp.on('Network.requestWillBeSent', ({ requestId, request: { url } }) => {
    if (url.startsWith('http')) requests.set(requestId, { url, bytes: 0, done: false });
  });
  on('Network.loadingFinished', (end) => ({ bytes: end.encodedDataLength, done: true }));
  on('Network.loadingFailed', () => ({ done: true }));

  const all = () => [...requests.values()];
  return {
    bytes: () => sum(all().map(({ bytes }) => bytes)),
    isIdle: () => all().every(({ done }) => done),
    outside: (origin) => all().find(({ url }) => new URL(url).origin !== origin)?.url,
  };
}

/** Read from the served HTML, because styles that a script adds are already counted in it. */
export function inlineCodeBytes(html) {
  const code = [...String(html).matchAll(INLINE_CODE)].map((match) => match[2]).join('');
  return code ? gzipSync(code).length : 0;
}

export function codeBytesBefore(time, resources) {
  const code = resources.filter((each) => each.responseEnd <= time && CODE_FILE.test(pathOf(each)));
  return sum(code.map((each) => each.encodedBodySize));
}

/** The longest chain of requests, each begun after the one before ended, that precedes `path`. */
export function roundTripsBefore(path, resources) {
  const depths = new Map();
  for (const resource of resources.toSorted((a, b) => a.startTime - b.startTime)) {
    const earlier = [...depths].filter(([other]) => other.responseEnd <= resource.startTime);
    const trips = Math.max(0, ...earlier.map(([, depth]) => depth));
    if (pathOf(resource) === path) return trips;
    // A reply from the cache made no trip.
    if (resource.deliveryType !== 'cache') depths.set(resource, trips + 1);
  }
  throw new Error(`the page never asked for ${path}`);
}
