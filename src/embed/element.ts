import {
  hashFor,
  isFromViewer,
  portalPrefix,
  post,
  type Destination,
  type ToViewer,
} from '../lib/app/frame/protocol.ts';

const sandbox = [
  'allow-scripts',
  // The viewer's own origin: its storage, its requests, and messages that can be told by origin.
  'allow-same-origin',
  'allow-forms',
  // Exports, and the print dialog.
  'allow-downloads',
  'allow-modals',
  // Links and sign-in open ordinary tabs.
  'allow-popups',
  'allow-popups-to-escape-sandbox',
];

/**
 * A portal may remove the frame before it has heard of a lock, so the tab's next frame is locked too.
 * Notes whether one is owed, and answers whether one was.
 */
function oweLock(isOwed: boolean): boolean {
  const key = 'vulshare:lock-owed';
  try {
    const wasOwed = sessionStorage.getItem(key) !== null;
    if (isOwed) sessionStorage.setItem(key, '1');
    else sessionStorage.removeItem(key);
    return wasOwed;
  } catch {
    return false;
  }
}

const script = document.currentScript;
const scriptFolder = script instanceof HTMLScriptElement && script.src ? script.src : location.href;

export class ViewerElement extends HTMLElement {
  static observedAttributes = ['share', 'finding', 'chain', 'theme', 'lang', 'src', 'title'];

  #frame = document.createElement('iframe');
  #code: string | null = null;
  #origin = '';
  /** The viewer in the frame has said hello. Until then it is steered by its address. */
  #connected = false;
  #navigated = false;
  #hadShare = false;
  /** The portal has named a place that the frame has not been sent to by message. */
  #moved = false;
  /** The portal has taken the code back, and the frame has yet to be told. */
  #mustLock = false;
  #changed = new Set<string>();

  constructor() {
    super();
    const frame = this.#frame;
    frame.name = portalPrefix + location.origin;
    frame.allow = 'clipboard-write';
    frame.referrerPolicy = 'no-referrer';
    frame.sandbox.add(...sandbox);
    frame.style.cssText = 'display:block;width:100%;height:var(--vulshare-height,40rem);border:0';
    const shadow = this.attachShadow({ mode: 'open' });
    // Safari before 16.4 has no such sheets, and lays the element out inline.
    if (shadow.adoptedStyleSheets) {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(':host(:not([hidden])){display:block}');
      shadow.adoptedStyleSheets = [sheet];
    }
  }

  get code(): string | null {
    return this.#code;
  }

  set code(code: string | number | null) {
    this.#code = code === '' || code == null ? null : String(code);
    if (this.#code === null) oweLock((this.#mustLock = true));
    this.#change('code');
  }

  connectedCallback(): void {
    // A property set before this script loaded hides the accessor.
    const early = Object.getOwnPropertyDescriptor(this, 'code');
    if (early && Reflect.deleteProperty(this, 'code')) this.code = early.value;
    addEventListener('message', this.#hear);
    this.#change('src');
  }

  disconnectedCallback(): void {
    removeEventListener('message', this.#hear);
    this.#connected = false;
    this.#frame.remove();
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (old !== value) this.#change(name);
  }

  /** Changes that are made together take effect together. */
  #change(name: string): void {
    if (this.#changed.size === 0) queueMicrotask(() => this.#apply());
    this.#changed.add(name);
  }

  #apply(): void {
    const changed = this.#changed;
    this.#changed = new Set();
    const has = (...names: string[]): boolean => names.some((name) => changed.has(name));
    // A code belongs to one share, and must not be tried on the next.
    if (has('share') && !has('code') && this.#hadShare) this.#code = null;
    this.#hadShare = Boolean(this.#place().share);
    if (!this.isConnected) return;
    this.#frame.title = this.title || (/^zh/i.test(this.lang) ? '安全报告' : 'Security report');
    this.#moved ||= has('share', 'finding', 'chain');
    if (has('src') || (!this.#connected && (this.#moved || has('theme', 'lang')))) this.#load();
    else if (this.#connected) this.#steer(has('code', 'share'), has('theme', 'lang'));
  }

  #place(): Destination {
    const read = (name: string): string | null => this.getAttribute(name)?.trim() || null;
    return { share: read('share'), finding: read('finding'), chain: read('chain') };
  }

  #load(): void {
    const src = this.getAttribute('src');
    const url = src ? new URL(src, document.baseURI) : new URL('.', scriptFolder);
    if (!/^https?:$/.test(url.protocol))
      return console.error('vulshare-viewer: "src" must be an http or https address.');
    const [theme, lang] = [this.getAttribute('theme'), this.getAttribute('lang')];
    url.hash = hashFor(this.#place(), { theme, lang });
    this.#origin = url.origin;
    this.#connected = this.#navigated = this.#moved = false;
    // Loading a frame as it is inserted adds nothing to the portal's history.
    this.#frame.remove();
    this.#frame.src = url.href;
    this.shadowRoot?.append(this.#frame);
  }

  #send(message: ToViewer): void {
    post(this.#frame.contentWindow, this.#origin, message);
  }

  #steer(withCode: boolean, withLook: boolean): void {
    const place = this.#place();
    const { share } = place;
    if (this.#mustLock) this.#send({ type: 'lock' });
    this.#mustLock = false;
    if (withCode && share && this.#code) this.#send({ type: 'code', share, code: this.#code });
    if (withLook)
      this.#send({ type: 'look', theme: this.getAttribute('theme'), lang: this.lang || null });
    if (this.#moved) this.#send({ type: 'show', ...place });
    this.#moved = false;
  }

  #hear = ({ source, origin, data }: MessageEvent): void => {
    if (source !== this.#frame.contentWindow || origin !== this.#origin) return;
    if (!isFromViewer(data)) return;
    if (data.type === 'hello') {
      this.#connected = true;
      if (oweLock(false)) this.#mustLock = true;
      this.#steer(true, true);
      return this.#send({ type: 'connect', sized: true });
    }
    if (data.type === 'height') return void (this.#frame.style.height = `${data.height}px`);

    if (data.type === 'code-required' && data.wrong) this.#code = null;
    if (data.type === 'navigate') {
      const { top } = this.#frame.getBoundingClientRect();
      if (this.#navigated && (top < 0 || top >= innerHeight)) this.scrollIntoView();
      this.#navigated = true;
    }
    const detail = Object.fromEntries(
      Object.entries(data).filter(([key]) => key !== 'type' && key !== 'vulshare'),
    );
    const options = { detail, bubbles: true, composed: true };
    this.dispatchEvent(new CustomEvent(`vulshare-${data.type}`, options));
  };
}
