// What it takes to read an answer that holds no findings. Most shares never need it, so it loads on demand.
export { judgeEmpty } from '../decode/share/doubts.ts';
export { blame, meaningOf, missesToken } from './refusal.ts';
