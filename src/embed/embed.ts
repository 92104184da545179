import { ViewerElement } from './element.ts';
import { hearLocks, lockAll } from './locks.ts';

// A portal may load the script twice.
if (!customElements.get('vulshare-viewer')) {
  Object.assign(window, { VulshareViewer: { lockAll } });
  hearLocks();
  customElements.define('vulshare-viewer', ViewerElement);
}
