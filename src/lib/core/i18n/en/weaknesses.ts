import type { WeaknessKind } from '../../weakness/kinds.ts';

/** What a kind of flaw can allow, and how it is fixed in general. The viewer's own text, not the assessment's. */
export const weaknesses = {
  area: 'weaknesses',
  consequence: (harm: string): string => `A flaw of this kind can let an attacker ${harm}.`,
  generalFix: 'Fix, in general',
  cheatSheet: 'OWASP cheat sheet',
  kinds: {
    commandInjection: {
      harm: 'run commands on your server',
      fix: 'Don’t pass input to a shell. Call a library instead, or start a fixed program with a list of checked arguments.',
    },
    codeInjection: {
      harm: 'run their own code inside your application',
      fix: 'Never evaluate input as code, or load a class that it names. Choose from a fixed list of what it may do.',
    },
    deserialization: {
      harm: 'run their own code on your server, by sending it crafted data',
      fix: 'Read outside data with a format that holds only data, such as plain JSON, or allow only the few types that you expect.',
    },
    templateInjection: {
      harm: 'run their own code through your templates or expressions',
      fix: 'Keep the text of templates and expressions fixed, and pass input to them only as values.',
    },
    fileUpload: {
      harm: 'put a harmful file on your server, and perhaps run it',
      fix: 'Allow only the types that you need, name each file yourself, and store it where the server never runs it.',
    },
    memoryCorruption: {
      harm: 'crash your program, and sometimes take control of it',
      fix: 'Check every length and lifetime before memory is used, prefer types that do so for you, and test with a sanitizer.',
    },
    sqlInjection: {
      harm: 'read or change what is in your database',
      fix: 'Pass input as bound parameters, never as part of the SQL text. Take table, column and sort names from a fixed list.',
    },
    authentication: {
      harm: 'get in without proving who they are',
      fix: 'Demand a sign-in for every request by default, in one place on the server, and list the few exceptions.',
    },
    fixedSecret: {
      harm: 'use a password or key that is written into your software',
      fix: 'Replace the secret, since it must be taken as known. Load the new one from outside the code, with a different one for each installation.',
    },
    signature: {
      harm: 'forge a token or message that your application trusts',
      fix: 'Check the signature before using the contents, with a key and an algorithm that you choose and the sender can’t.',
    },
    pathTraversal: {
      harm: 'read or overwrite files on your server',
      fix: 'Look files up by an id of your own. If input must name one, resolve the path and check that it is still inside its folder.',
    },
    queryInjection: {
      harm: 'change your queries, to read data or get past a check',
      fix: 'Build queries with the library’s parameters or escaping, and refuse input that is not of the expected type.',
    },
    externalEntity: {
      harm: 'read your server’s files or exhaust its memory, with a crafted XML document',
      fix: 'Turn off document type definitions and external entities in every XML parser.',
    },
    authorization: {
      harm: 'see or do what their account should not be allowed to',
      fix: 'Check on the server, for every request, that this user may do this to this record. Refuse by default.',
    },
    objectReference: {
      harm: 'read or change other users’ records, by changing an id',
      fix: 'Look each record up among those that the signed-in user may reach, and never by its id alone.',
    },
    serverRequestForgery: {
      harm: 'use your server to reach systems that are closed to the outside',
      fix: 'Fetch only from hosts on a fixed list, refuse internal addresses, and don’t follow redirects.',
    },
    massAssignment: {
      harm: 'set fields that they should not, such as their own role',
      fix: 'Copy only named fields from a request into a record.',
    },
    prototypePollution: {
      harm: 'change how every object in your application behaves',
      fix: 'Keep outside keys in a Map or in an object with no prototype, and refuse __proto__ and constructor when merging.',
    },
    scripting: {
      harm: 'run script in your users’ browsers, and act as them',
      fix: 'Encode each value for its place in the page, as templates do by default. Pass any HTML that you allow through a sanitizer.',
    },
    session: {
      harm: 'take over a user’s session',
      fix: 'Give a new session id at each sign-in, and end sessions on the server at sign-out and after a set time.',
    },
    siteRequestForgery: {
      harm: 'make a signed-in user’s browser act without their consent',
      fix: 'Turn on your framework’s CSRF protection for every request that changes something, and change nothing on a GET.',
    },
    passwordStorage: {
      harm: 'recover users’ passwords from a copy of your data',
      fix: 'Store passwords only as salted, slow hashes, such as Argon2id.',
    },
    transport: {
      harm: 'read or change your traffic on its way',
      fix: 'Use TLS for every connection, and leave the checks of certificate and host name on.',
    },
    cryptography: {
      harm: 'read or forge data that should be protected',
      fix: 'Move to a current algorithm and key size from a well-kept library, and protect the old data again.',
    },
    randomness: {
      harm: 'guess tokens or keys that should be secret',
      fix: 'Take secret values from the platform’s cryptographic random generator, with at least 128 bits each.',
    },
    guessing: {
      harm: 'guess your users’ passwords',
      fix: 'Limit attempts for each account, refuse common passwords, and offer a second factor.',
    },
    exposure: {
      harm: 'see information that is not meant for them',
      fix: 'Return only the fields that the caller needs, and only to callers who may see them.',
    },
    crossOrigin: {
      harm: 'read a user’s data from another site that the user visits',
      fix: 'Compare the origin with a fixed list of exact origins, and never echo the one that was sent.',
    },
    exhaustion: {
      harm: 'slow your service down, or stop it',
      fix: 'Limit the size, time and rate of what one request can cause, and avoid patterns that backtrack.',
    },
    openRedirect: {
      harm: 'make a link to your site that leads to theirs',
      fix: 'Redirect only to paths on your own site, or to addresses on a fixed list.',
    },
    clickjacking: {
      harm: 'hide your page inside theirs, and trick users into clicking on it',
      fix: 'Send a Content-Security-Policy header whose frame-ancestors names who may frame the page.',
    },
    errorDetails: {
      harm: 'learn how your system is built from its error messages',
      fix: 'Give users a general message, and keep the details in the server’s log.',
    },
    secretsInLogs: {
      harm: 'take passwords or personal data from your logs',
      fix: 'Keep secrets and personal data out of what is logged, and replace any secret that is there already.',
    },
    logForging: {
      harm: 'write false entries into your logs',
      fix: 'Log input as an encoded field, so that a line break in it can’t start an entry.',
    },
  } satisfies Record<WeaknessKind, { harm: string; fix: string }>,
};
