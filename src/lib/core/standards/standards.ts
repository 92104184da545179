// Maps CWEs to two public lists, which the page credits: the OWASP Top 10:2025, by the OWASP Foundation (CC BY-SA 4.0),
// and the 2025 CWE Top 25, by The MITRE Corporation.

import { ownKeys } from '../json/json.ts';

const owaspCwes = {
  'A01:2025': [
    22, 23, 36, 59, 61, 65, 200, 201, 219, 276, 281, 282, 283, 284, 285, 352, 359, 377, 379, 402,
    424, 425, 441, 497, 538, 540, 548, 552, 566, 601, 615, 639, 668, 732, 749, 862, 863, 918, 922,
    1275,
  ],
  'A02:2025': [5, 11, 13, 15, 16, 260, 315, 489, 526, 547, 611, 614, 776, 942, 1004, 1174],
  // OWASP's page has 447 beside the name of 477, Use of Obsolete Function. MITRE's view of the list has 477.
  'A03:2025': [477, 1035, 1104, 1329, 1357, 1395],
  'A04:2025': [
    261, 296, 319, 320, 321, 322, 323, 324, 325, 326, 327, 328, 329, 330, 331, 332, 334, 335, 336,
    337, 338, 340, 342, 347, 523, 757, 759, 760, 780, 916, 1240, 1241,
  ],
  'A05:2025': [
    20, 74, 76, 77, 78, 79, 80, 83, 86, 88, 89, 90, 91, 93, 94, 95, 96, 97, 98, 99, 103, 104, 112,
    113, 114, 115, 116, 129, 159, 470, 493, 500, 564, 610, 643, 644, 917,
  ],
  'A06:2025': [
    73, 183, 256, 266, 269, 286, 311, 312, 313, 316, 362, 382, 419, 434, 436, 444, 451, 454, 472,
    501, 522, 525, 539, 598, 602, 628, 642, 646, 653, 656, 657, 676, 693, 799, 807, 841, 1021, 1022,
    1125,
  ],
  'A07:2025': [
    258, 259, 287, 288, 289, 290, 291, 293, 294, 295, 297, 298, 299, 300, 302, 303, 304, 305, 306,
    307, 308, 309, 346, 350, 384, 521, 613, 620, 640, 798, 940, 941, 1390, 1391, 1392, 1393,
  ],
  'A08:2025': [345, 353, 426, 427, 494, 502, 506, 509, 565, 784, 829, 830, 915, 926],
  'A09:2025': [117, 221, 223, 532, 778],
  'A10:2025': [
    209, 215, 234, 235, 248, 252, 274, 280, 369, 390, 391, 394, 396, 397, 460, 476, 478, 484, 550,
    636, 703, 754, 755, 756,
  ],
};

/** In the list's own order. */
const top25 = [
  79, 89, 352, 862, 787, 22, 416, 125, 78, 94, 120, 434, 476, 121, 502, 122, 863, 20, 284, 200, 306,
  918, 77, 639, 770,
];

export type OwaspId = keyof typeof owaspCwes;

export const owaspAddress = 'https://owasp.org/Top10/2025/';
export const top25Address = 'https://cwe.mitre.org/data/definitions/1435.html';

/** The OWASP categories that list these CWEs, in the order of the CWEs. An unlisted CWE's parents are not tried. */
export function owaspOf(cwes: number[]): OwaspId[] {
  const ids = ownKeys(owaspCwes);
  return [...new Set(cwes.flatMap((cwe) => ids.filter((id) => owaspCwes[id].includes(cwe))))];
}

/** The given CWEs that are in the Top 25, each with its position from 1. */
export function top25Of(cwes: number[]): { cwe: number; position: number }[] {
  return cwes
    .map((cwe) => ({ cwe, position: top25.indexOf(cwe) + 1 }))
    .filter(({ position }) => position > 0);
}
