import { rowOf, shareOf } from '../findings.js';

export const SHARE_ID = 'bench';
export const SHARE_PATH = `/assess/api/v1/shares/public/${SHARE_ID}`;
export const REPLY_FORMS = ['summaries', 'inline'];

export function shareReply(findings, form) {
  const listed = form === 'inline' ? findings : findings.map(rowOf);
  return [SHARE_PATH, JSON.stringify(shareOf(listed))];
}

export function detailReplies(findings) {
  return findings.map((finding) => [
    `${SHARE_PATH}/vuls/${finding.vulId}`,
    JSON.stringify(finding),
  ]);
}
