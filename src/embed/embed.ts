import { ViewerElement } from './element.ts';

// A portal may load the script twice.
if (!customElements.get('vulshare-viewer')) customElements.define('vulshare-viewer', ViewerElement);
