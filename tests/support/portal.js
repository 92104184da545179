import { listen } from './servers.js';

/** Names that the browser is told to find on loopback. Unlike loopback, they are not secure contexts. */
export const plainHttp = [
  '--host-resolver-rules=MAP viewer.test 127.0.0.1, MAP portal.test 127.0.0.1',
];

const recorder = `<script>
  window.events = [];
  window.messages = [];
  addEventListener('message', ({ data }) => messages.push(data));
  for (const type of ['ready', 'code-required', 'navigate', 'error'])
    addEventListener('vulshare-' + type, ({ target, detail }) => events.push({ type, from: target.id, detail }));
</script>`;

/** A page on another origin that records the element's events and every message. */
export async function startPortal(site, host = 'portal.test') {
  let body = '';
  const server = await listen((_, response) => {
    response.setHeader('Content-Type', 'text/html; charset=utf-8');
    response.end(
      `<!doctype html><title>Portal</title><link rel="icon" href="data:,">${recorder}${body}`,
    );
  });
  const origin = `http://${host}:${server.port}`;
  const viewer = `http://viewer.test:${site.port}`;
  site.config = { embedOrigins: [origin] };
  return {
    origin,
    viewer,
    stop: server.stop,
    show(page, markup) {
      body = `${markup}<script src="${viewer}/embed.js"></script>`;
      return page.goto(origin);
    },
  };
}
