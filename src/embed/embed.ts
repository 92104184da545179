// The entry point of embed.js, which a portal loads to get `<vulshare-viewer>`. It must stay under 8 kB gzipped.
import { ViewerElement } from './element.ts';
import { listenForLocks, lockAll } from './locks.ts';

// A portal may load the script twice.
if (!customElements.get('vulshare-viewer')) {
  Object.assign(window, { VulshareViewer: { lockAll } });
  listenForLocks();
  customElements.define('vulshare-viewer', ViewerElement);
}
