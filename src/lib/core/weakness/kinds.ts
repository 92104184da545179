// Common kinds of flaw, by their CWEs. What each can allow, and its general fix, are in the `weaknesses` messages.
import { ownKeys } from '../json/json.ts';

interface Kind {
  cwes: number[];
  /** The name of the kind's OWASP cheat sheet. Each was in OWASP's repository in August 2026; no test checks that. */
  sheet: string;
  /** Short names that a search finds the kind by. */
  names?: string[];
}

/** Roughly the most harmful first. */
const table = {
  commandInjection: {
    cwes: [77, 78, 88],
    sheet: 'OS_Command_Injection_Defense',
    names: ['rce', 'cmdi'],
  },
  codeInjection: { cwes: [94, 95, 470], sheet: 'Injection_Prevention', names: ['rce'] },
  deserialization: { cwes: [502], sheet: 'Deserialization', names: ['rce'] },
  templateInjection: { cwes: [917, 1336], sheet: 'Injection_Prevention', names: ['rce', 'ssti'] },
  fileUpload: { cwes: [434], sheet: 'File_Upload' },
  memoryCorruption: { cwes: [119, 120, 121, 122, 416, 787], sheet: 'C-Based_Toolchain_Hardening' },
  sqlInjection: {
    cwes: [89, 564],
    sheet: 'SQL_Injection_Prevention',
    names: ['sqli', 'sql injection'],
  },
  authentication: { cwes: [287, 288, 290, 306], sheet: 'Authentication' },
  fixedSecret: { cwes: [259, 321, 798], sheet: 'Secrets_Management' },
  signature: { cwes: [345, 347], sheet: 'JSON_Web_Token' },
  pathTraversal: {
    cwes: [22, 23, 36, 73],
    sheet: 'Input_Validation',
    names: ['lfi', 'path traversal'],
  },
  queryInjection: { cwes: [90, 91, 643, 943], sheet: 'Injection_Prevention' },
  externalEntity: {
    cwes: [611, 776],
    sheet: 'XML_External_Entity_Prevention',
    names: ['xxe', 'xml external entity'],
  },
  authorization: { cwes: [269, 284, 285, 862, 863], sheet: 'Authorization' },
  objectReference: {
    cwes: [566, 639],
    sheet: 'Insecure_Direct_Object_Reference_Prevention',
    names: ['idor', 'bola'],
  },
  serverRequestForgery: {
    cwes: [918],
    sheet: 'Server_Side_Request_Forgery_Prevention',
    names: ['ssrf', 'server side request forgery'],
  },
  massAssignment: { cwes: [915], sheet: 'Mass_Assignment' },
  prototypePollution: { cwes: [1321], sheet: 'Prototype_Pollution_Prevention' },
  scripting: {
    cwes: [79, 80, 83],
    sheet: 'Cross_Site_Scripting_Prevention',
    names: ['xss', 'cross site scripting'],
  },
  session: { cwes: [384, 613], sheet: 'Session_Management' },
  siteRequestForgery: {
    cwes: [352],
    sheet: 'Cross-Site_Request_Forgery_Prevention',
    names: ['csrf', 'xsrf', 'cross site request forgery'],
  },
  passwordStorage: { cwes: [256, 257, 759, 760, 916], sheet: 'Password_Storage' },
  transport: { cwes: [295, 297, 319], sheet: 'Transport_Layer_Security', names: ['mitm'] },
  cryptography: { cwes: [326, 327, 328], sheet: 'Cryptographic_Storage' },
  randomness: { cwes: [330, 331, 338], sheet: 'Cryptographic_Storage' },
  guessing: { cwes: [307, 521], sheet: 'Credential_Stuffing_Prevention' },
  exposure: { cwes: [200, 201, 359, 497], sheet: 'REST_Security' },
  crossOrigin: { cwes: [346, 942], sheet: 'HTML5_Security', names: ['cors'] },
  exhaustion: {
    cwes: [400, 770, 1333],
    sheet: 'Denial_of_Service',
    names: ['dos', 'redos', 'denial of service'],
  },
  openRedirect: { cwes: [601], sheet: 'Unvalidated_Redirects_and_Forwards' },
  clickjacking: { cwes: [1021], sheet: 'Clickjacking_Defense' },
  errorDetails: { cwes: [209], sheet: 'Error_Handling' },
  secretsInLogs: { cwes: [532], sheet: 'Logging' },
  logForging: { cwes: [117], sheet: 'Logging' },
} satisfies Record<string, Kind>;

export type WeaknessKind = keyof typeof table;

export const weaknessTable: Record<WeaknessKind, Kind> = table;
export const weaknessKinds = ownKeys(table);

const kindsByCwe = new Map(
  weaknessKinds.flatMap((kind) => table[kind].cwes.map((cwe) => [cwe, kind] as const)),
);

/** The kind of the first CWE that the table has. A CWE's parents are not tried. */
export function weaknessOf(cwes: readonly number[]): WeaknessKind | undefined {
  return cwes.map((cwe) => kindsByCwe.get(cwe)).find(Boolean);
}

/** The position of the CWEs' kind in the table, so lower is more harmful. An unknown kind comes last. */
export function harmOrderOf(cwes: readonly number[]): number {
  const kind = weaknessOf(cwes);
  return kind ? weaknessKinds.indexOf(kind) : weaknessKinds.length;
}

export function cheatSheetAddress(kind: WeaknessKind): string {
  return `https://cheatsheetseries.owasp.org/cheatsheets/${table[kind].sheet}_Cheat_Sheet.html`;
}
