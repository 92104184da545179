import {
  hashFor,
  isFromViewer,
  post,
  type FromViewer,
  type ToViewer,
  type ViewerEvent,
} from '../lib/app/frame/protocol.ts';
import type { Json } from '../lib/core/json/json.ts';
import { PortalChecklists, writerId } from './checklists.ts';
import { FrameBox } from './frame-box.ts';
import { lockable, lockCount } from './locks.ts';
import { lookOf } from './look.ts';
import { PlaceAttributes, placeNames } from './place.ts';

/** After a navigation this many pixels at the frame's top, which hold the title, are brought into view. */
const titleHeight = 320;

const script = document.currentScript;
const scriptFolder = script instanceof HTMLScriptElement && script.src ? script.src : location.href;

/**
 * `<vulshare-viewer>`. The frame owns the place (the page and the filter), and the attributes reflect it. The element
 * owns the look, the code and the checklists, and sends them to the frame.
 */
export class ViewerElement extends HTMLElement {
  static observedAttributes = [
    ...placeNames,
    ...['view', 'theme', 'lang', 'link-template', 'src', 'title', 'style', 'class'],
  ];

  #box = new FrameBox(this);
  #frame = this.#box.frame;
  #checklists = new PortalChecklists({
    viewer: () => this.#viewerUrl().href.replace(/(index\.html)?([?#].*)?$/, ''),
    send: (checklist, isStored) =>
      this.#send({
        type: 'checklist',
        checklist,
        keptBy: isStored ? 'portal' : null,
        writerId: writerId(),
      }),
    announce: (checklist) => this.#dispatch('checklist', checklist),
  });
  #place = new PlaceAttributes(this);
  #code: string | null = null;
  #origin = '';
  /** The frame has sent `hello`. Until then the only way to change what it shows is to load it again. */
  #connected = false;
  /** The frame has shown a first page. Only later navigations scroll the portal. */
  #navigated = false;
  #hadShare = false;
  /** The `serial` of the last `show`, and whether the frame has yet to confirm it with a `place`. */
  #serial = 0;
  #awaitsPlace = false;
  /** The portal has locked the element, and has set no code and no other share since. */
  #isLocked = false;
  /** The frame has yet to be sent the lock. */
  #mustLock = false;
  /** The value of `lockCount` when `code` was last set. */
  #locksSeen = lockCount;
  /** The attributes and properties that have changed since the last `#apply`. */
  #changed = new Set<string>();
  /** The last `look` and `links` messages as JSON, so that unchanged ones are not sent again. */
  #sentSettings = '';

  constructor() {
    super();
    // A change to a `--vulshare-*` property starts a transition on the iframe. See `frameStyle`.
    this.#frame.ontransitionend = () => this.#change('style');
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(':host(:not([hidden])){display:block}');
    const root = this.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = [sheet];
    root.append(this.#box.box);
  }

  get code(): string | null {
    return this.#code;
  }

  set code(code: string | number | null) {
    this.#code = code === '' || code == null ? null : String(code);
    this.#isLocked = this.#code === null;
    this.#mustLock ||= this.#isLocked;
    this.#locksSeen = lockCount;
    this.#change('code');
  }

  get locked(): boolean {
    return this.#isLocked;
  }

  lock(): void {
    this.code = null;
  }

  get checklist(): Json {
    const { share } = this.#place.read();
    return share === null ? null : this.checklistOf(share);
  }

  set checklist(checklist: unknown) {
    if (checklist != null) this.#checklists.set(checklist, this.#place.read().share);
  }

  checklistOf(share: string): Json {
    return this.#checklists.get(share);
  }

  connectedCallback(): void {
    addEventListener('message', this.#onMessage);
    lockable.add(this);
    this.#checklists.start();
    this.#change('src');
    if (this.#locksSeen !== lockCount) this.lock();
    // A property that was set before this script loaded shadows the accessor, so delete it and set it again.
    for (const name of ['code', 'checklist'] as const) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) this[name] = early.value;
    }
  }

  disconnectedCallback(): void {
    removeEventListener('message', this.#onMessage);
    lockable.delete(this);
    this.#checklists.stop();
    this.#box.unload();
    this.#connected = false;
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (this.#place.isReflecting) return;
    this.#place.claim(name);
    if (old !== value) this.#change(name);
  }

  get #isTile(): boolean {
    return /^\s*summary\s*$/i.test(this.getAttribute('view') ?? '');
  }

  /** Batches changes in a microtask, so that a new `share` and its `code` take effect together. */
  #change(name: string): void {
    if (this.#changed.size === 0) queueMicrotask(() => this.#apply());
    this.#changed.add(name);
  }

  #apply(): void {
    const changed = this.#changed;
    this.#changed = new Set();
    const has = (...names: string[]): boolean => names.some((name) => changed.has(name));
    if (has('share') && !has('code') && this.#hadShare) {
      // A code belongs to one share, and must not be tried on the next.
      this.#code = null;
      this.#isLocked = false;
    }
    this.#place.dropStale(changed);
    this.#hadShare = Boolean(this.#place.read().share);
    if (!this.isConnected) return;
    this.#frame.title = this.title || (/^zh/i.test(this.lang) ? '安全报告' : 'Security report');
    const moved = has(...placeNames);
    // A frame that is not connected gets no messages, so it is loaded again instead. That also drops its codes.
    const needsMessage = moved || has('theme', 'lang') || this.#mustLock;
    if (has('src', 'view') || (!this.#connected && needsMessage)) this.#load();
    else if (this.#connected) this.#sendChanges(has('code', 'share'), moved);
  }

  #viewerUrl(): URL {
    const src = this.getAttribute('src');
    return src ? new URL(src, document.baseURI) : new URL('.', scriptFolder);
  }

  #load(): void {
    const url = this.#viewerUrl();
    if (!/^https?:$/.test(url.protocol))
      return console.error('vulshare-viewer: "src" must be an http or https address.');
    const isTile = this.#isTile;
    const { severity, q, ...destination } = this.#place.read();
    const { theme, lang, background } = lookOf(this, this.#frame);
    url.hash = hashFor(destination, { theme, lang, severity, q, view: isTile ? 'summary' : null });
    this.#origin = url.origin;
    this.#connected = this.#navigated = this.#awaitsPlace = this.#mustLock = false;
    this.#checklists.noteOpen(null);
    this.#box.load(url.href, { isTile, hasColours: background !== null });
  }

  #send(message: ToViewer): void {
    if (this.#connected) post(this.#frame.contentWindow, this.#origin, message);
  }

  #linkTemplate(): string | null {
    const given = this.getAttribute('link-template')?.trim() || null;
    try {
      return given && new URL(given, document.baseURI).href;
    } catch {
      // The frame rejects this value, and logs the warning.
      return 'invalid';
    }
  }

  /** Sends the frame what has changed. The code goes before the place, so that the share's first request has it. */
  #sendChanges(withCode: boolean, withPlace: boolean): void {
    const place = this.#place.read();
    const { share } = place;
    if (this.#mustLock) this.#send({ type: 'lock' });
    this.#mustLock = false;
    if (withCode && share && this.#code) this.#send({ type: 'code', share, code: this.#code });
    const settings: ToViewer[] = [
      { type: 'look', ...lookOf(this, this.#frame) },
      { type: 'links', template: this.#linkTemplate() },
    ];
    const sent = JSON.stringify(settings);
    if (sent !== this.#sentSettings) for (const message of settings) this.#send(message);
    this.#sentSettings = sent;
    if (withPlace) this.#send({ type: 'show', ...place, serial: ++this.#serial });
    this.#awaitsPlace ||= withPlace;
  }

  #onMessage = ({ source, origin, data }: MessageEvent): void => {
    const isOurs = source === this.#frame.contentWindow && origin === this.#origin;
    if (isOurs && isFromViewer(data)) this.#handle(data);
  };

  #handle(message: FromViewer): void {
    switch (message.type) {
      case 'hello':
        this.#connected = true;
        this.#sentSettings = '';
        this.#sendChanges(true, this.#awaitsPlace);
        this.#box.makeRoom(0);
        this.#box.watch((view) => this.#send({ type: 'view', ...view }));
        return this.#send({
          type: 'connect',
          sized: true,
          keepsChecklists: true,
          writerId: writerId(message.writerId),
        });
      case 'height':
        this.#box.fit(message.height, message.shift);
        // No transition runs in an element that is not displayed, so its look may be stale.
        return this.#change('style');
      case 'closed':
        return this.#checklists.noteOpen(null);
      case 'reveal':
        return this.#box.panes.reveal(message.top, message.bottom);
      case 'checklist':
        return this.#checklists.fromFrame(message.checklist);
      case 'place':
        // The frame sent this before it had carried out the last `show`, so it is out of date.
        if (this.#awaitsPlace && message.serial !== this.#serial) return;
        if (message.share !== this.#place.read().share) this.#code = null;
        this.#awaitsPlace = false;
        this.#hadShare = message.share !== null;
        return this.#place.reflect(message);
      default:
        return this.#forwardEvent(message);
    }
  }

  #forwardEvent(event: ViewerEvent): void {
    if (event.type === 'code-required') {
      // The request is for an earlier share. The portal's answer would be taken as the code of the present one.
      if (event.share !== this.#place.read().share) return;
      if (event.wrong) this.#code = null;
      else if (this.#isLocked) event.reason = 'locked';
    }
    if (event.type === 'navigate' && !this.#isTile) {
      if (this.#navigated) this.#box.panes.reveal(0, titleHeight);
      this.#navigated = true;
    }
    const detail = Object.fromEntries(
      Object.entries(event).filter(([key]) => key !== 'type' && key !== 'vulshare'),
    );
    this.#dispatch(event.type, detail);
    if (event.type === 'ready') this.#checklists.noteOpen(event.share);
  }

  #dispatch(type: string, detail: unknown): void {
    const options = { detail, bubbles: true, composed: true };
    this.dispatchEvent(new CustomEvent(`vulshare-${type}`, options));
  }
}
