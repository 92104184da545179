/** A reply past one of these limits is refused, with a message that names the limit. */
export const limits = {
  replyBytes: 256_000_000,
  findings: 200_000,
  depth: 256,
};

export type Limit = keyof typeof limits;
