export interface Weakness {
  category: string;
  cwe: number;
  severities: [string, ...string[]];
  /** The same for every finding of the category, as the service's is. */
  description: string;
  principle: string;
  /** Null for a weakness that the service proves by replaying a request, with no source code. */
  code: { parameter: string; payload: string; proof: string; unsafe: string; safe: string } | null;
}

export const sqlInjection: Weakness = {
  category: 'SQL Injection',
  cwe: 89,
  severities: ['Critical', 'High', 'HIGH'],
  description:
    'The application builds a SQL statement from input with no check. An attacker can change what the statement does, and so read, alter or delete anything that the database account can reach.',
  principle: 'Keep input out of the text of a statement.',
  code: {
    parameter: 'orderBy',
    payload: "id,(select extractvalue(1,concat('~',version())))",
    proof: "XPATH syntax error: '~8.0.36'",
    unsafe: 'Object result = jdbc.queryForList(BASE_QUERY + " ORDER BY " + value);',
    safe: 'Object result = jdbc.queryForList(BASE_QUERY + " ORDER BY " + Column.of(value).sql());',
  },
};

export const commandInjection: Weakness = {
  category: 'Command Injection',
  cwe: 78,
  severities: ['Critical', 'CRITICAL'],
  description:
    'The application passes input to a shell with no check. An attacker can add commands of their own, which run with the rights of the server process.',
  principle: 'Start programs with a list of arguments, never through a shell.',
  code: {
    parameter: 'format',
    payload: 'pdf;id',
    proof: 'uid=1000(freight) gid=1000(freight)',
    unsafe: 'Object result = new ProcessBuilder("sh", "-c", "render --to " + value).start();',
    safe: 'Object result = new ProcessBuilder("render", "--to", Format.of(value).flag()).start();',
  },
};

export const pathInjection: Weakness = {
  category: 'Path Injection',
  cwe: 22,
  severities: ['High', 'High', 'medium'],
  description:
    'The application makes a file path from input with no check. With "../" an attacker can leave the intended folder, and read or replace other files on the server.',
  principle: 'Resolve the path, then check that it is still inside its folder.',
  code: {
    parameter: 'fileName',
    payload: '../../../../etc/hostname',
    proof: 'freight-app-7c9d',
    unsafe: 'Object result = Files.readAllBytes(Paths.get(storageRoot, value));',
    safe: 'Object result = Files.readAllBytes(Storage.resolveInside(storageRoot, value));',
  },
};

export const requestForgery: Weakness = {
  category: 'Server Side Request Forgery',
  cwe: 918,
  severities: ['High', 'Medium'],
  description:
    'The application fetches an address taken from input with no check. An attacker can make the server call systems that are not reachable from outside, and read their answers.',
  principle: 'Fetch only from hosts on a list.',
  code: {
    parameter: 'callbackUrl',
    payload: 'http://ledger.internal.example/status',
    proof: 'ledger: up',
    unsafe: 'Object result = restTemplate.getForObject(URI.create(value), String.class);',
    safe: 'Object result = restTemplate.getForObject(partners.allowed(value), String.class);',
  },
};

export const scripting: Weakness = {
  category: 'Cross Site Scripting',
  cwe: 79,
  severities: ['Medium', 'MEDIUM'],
  description:
    "The application writes input into a page with no check. An attacker can run script in another user's browser, and act with that user's session.",
  principle: 'Encode every value for the place in the page where it lands.',
  code: {
    parameter: 'keyword',
    payload: '<img src=x onerror=alert(1)>',
    proof: '<p>No results for <img src=x onerror=alert(1)></p>',
    unsafe: 'Object result = writer.append("<p>No results for " + value + "</p>");',
    safe: 'Object result = writer.append("<p>No results for " + htmlEscape(value) + "</p>");',
  },
};

export const openRedirect: Weakness = {
  category: 'Open Redirect',
  cwe: 601,
  severities: ['Low', 'low'],
  description:
    'The application redirects to an address taken from input with no check. An attacker can make a link that starts on this site and ends on their own.',
  principle: 'Redirect only to paths on this site.',
  code: {
    parameter: 'returnTo',
    payload: 'https://elsewhere.example/',
    proof: 'Location: https://elsewhere.example/',
    unsafe: 'Object result = new RedirectView(value);',
    safe: 'Object result = new RedirectView(LocalPath.orHome(value));',
  },
};

export const authorization: Weakness = {
  category: 'Incorrect Authorization',
  cwe: 863,
  severities: ['High', 'Medium'],
  description:
    "The application carries out a request with no check of who owns the record. Any signed-in user can read or change another user's data.",
  principle: 'Look records up within what the caller owns.',
  code: null,
};

export const crossSiteForgery: Weakness = {
  category: 'Cross Site Request Forgery',
  cwe: 352,
  severities: ['Medium', 'Low'],
  description:
    "The application accepts a change with no check of where the request came from. Another site can make a signed-in user's browser send it.",
  principle: 'Demand a token with every change.',
  code: null,
};

/** The weaknesses that a flaw is given at random. Command injection occurs only at its shared sink. */
export const weaknesses: [Weakness, ...Weakness[]] = [
  sqlInjection,
  pathInjection,
  requestForgery,
  scripting,
  openRedirect,
  authorization,
  crossSiteForgery,
];
