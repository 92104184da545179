/** Past these a reply is refused. docs/connecting.md states them. */
export const limits = {
  replyBytes: 256_000_000,
  findings: 200_000,
  depth: 256,
};

export type Limit = keyof typeof limits;
