/** Everything that a finding's text can become. No node holds markup, so none needs a sanitiser. */
export type Inline =
  | string
  | { type: 'strong' | 'em' | 'del'; children: Inline[] }
  | { type: 'code'; text: string }
  | { type: 'break' }
  /** `href` is http, https or mailto. An image on any host is such a link, marked `image`. */
  | { type: 'link'; href: string; title: string | null; image: boolean; children: Inline[] }
  /** `src` is an embedded PNG or JPEG. */
  | { type: 'image'; src: string; alt: string; title: string | null };

export type Align = 'left' | 'center' | 'right' | null;

export type Block =
  | { type: 'paragraph'; children: Inline[] }
  | { type: 'heading'; depth: number; children: Inline[] }
  | { type: 'code'; text: string; language: string | null }
  | { type: 'quote'; children: Block[] }
  /** `start` is null for bullets. */
  | { type: 'list'; start: number | null; tight: boolean; items: Block[][] }
  | { type: 'table'; align: Align[]; header: Inline[][]; rows: Inline[][][] }
  | { type: 'rule' }
  /** Shown exactly as written, with its white space. */
  | { type: 'plain'; text: string };
