import type { Plugin } from 'vite';
import { demoHeaders } from './offer.ts';
import { shareService } from './service.ts';
import { sampleShares } from './shares.ts';

/** Gives `npm run dev` a service to talk to. */
export function demoPlugin(): Plugin {
  return {
    name: 'vulshare-demo',
    apply: 'serve',
    configureServer({ middlewares }) {
      middlewares.use(shareService(sampleShares));
      middlewares.use('/config.json', (_request, response) => {
        response.writeHead(200, {
          'Content-Type': 'application/json',
          'Cache-Control': 'no-store',
          ...demoHeaders(),
        });
        response.end('{}');
      });
    },
  };
}
