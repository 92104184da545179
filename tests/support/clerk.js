import { createServer } from 'node:https';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { selfSigned } from './certificate.js';
import { listen } from './servers.js';
import { answer } from './site.js';

const sdk = fileURLToPath(new URL('clerk-sdk/node_modules/@clerk/clerk-js/dist', import.meta.url));

function tokenNumbered(serial) {
  const iat = Math.floor(Date.now() / 1000);
  const parts = [{ alg: 'RS256' }, { iat, exp: iat + 60, sid: 'sess_1', sub: 'user_1', serial }];
  return `${parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.')}.signature`;
}

const signInPage = `<!doctype html><title>Provider</title><button>Continue</button><script>
  document.querySelector('button').onclick = async () => {
    await fetch('/approve', { method: 'POST' });
    const back = new URL(new URLSearchParams(location.hash.split('?')[1]).get('redirect_url'));
    // A development instance has no cookie on the site's domain, so its token travels in addresses.
    const token = new URLSearchParams(location.search).get('__clerk_db_jwt');
    if (token) back.searchParams.set('__clerk_db_jwt', token);
    location = back;
  };
</script>`;

/** A stand-in for Clerk's Frontend API, which serves the real SDK. */
export async function startClerk() {
  const files = sirv(sdk, { dev: true });
  const session = {
    id: 'sess_1',
    status: 'active',
    user: { id: 'user_1', username: 'shop-owner' },
  };
  /** `others` are the sessions of other accounts in the same browser. */
  const clerk = { signedIn: false, down: false, requests: [], tokens: [], others: [] };
  const client = () => ({
    id: 'client_1',
    last_active_session_id: session.id,
    sessions: [...(clerk.signedIn ? [session] : []), ...clerk.others],
  });

  const server = await listen((request, response) => {
    const { pathname, searchParams } = new URL(request.url, clerk.origin);
    clerk.requests.push(`${request.url} ${request.headers.referer ?? ''}`);
    response.setHeader('Access-Control-Allow-Origin', request.headers.origin ?? '*');
    response.setHeader('Access-Control-Allow-Credentials', 'true');
    const send = (body) => answer(response, 200, body);
    if (pathname.startsWith('/npm/')) {
      request.url = pathname.replace(/.*\/dist/, '');
      return files(request, response);
    }
    if (clerk.down) return answer(response, 503, {});
    if (pathname === '/sign-in')
      return answer(response, 200, signInPage, { 'Content-Type': 'text/html' });
    if (pathname === '/approve') return send({ approved: (clerk.signedIn = true) });
    if (pathname === '/v1/environment')
      return send({ display_config: { sign_in_url: `${clerk.origin}/sign-in` } });
    if (pathname === '/v1/dev_browser') return send({ id: 'dvb_1' });
    if (pathname === '/v1/client') return send({ response: clerk.signedIn ? client() : null });
    if (pathname.endsWith('/touch')) return send({ response: session, client: client() });
    if (pathname.endsWith('/tokens')) {
      clerk.tokens.push(tokenNumbered(clerk.tokens.length));
      return send({ jwt: clerk.tokens.at(-1) });
    }
    if (pathname === `/v1/client/sessions/${session.id}/remove`) {
      clerk.signedIn = false;
      return send({ response: { ...session, status: 'removed' }, client: client() });
    }
    if (searchParams.get('_method') !== 'DELETE') return answer(response, 404, {});
    Object.assign(clerk, { signedIn: false, others: [] });
    send({ response: client() });
  }, createServer(selfSigned()));

  const host = `127.0.0.1:${server.port}`;
  return Object.assign(clerk, {
    origin: `https://${host}`,
    key: `pk_live_${btoa(`${host}$`)}`,
    stop: server.stop,
  });
}
