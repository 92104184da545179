const words = (text) => text.trim().split(/\s+/);

/** Only findings about this resource contain the word, so every contender can narrow to it. */
export const SEARCH_WORD = 'quota';

export const RESOURCES = words(`
  account invoice order coupon ticket profile report upload session payment shipment review
  message project webhook tenant catalog refund device ${SEARCH_WORD}
`);

export const ACTIONS = words(`
  search export import update create delete preview approve merge archive restore assign verify
  render download transfer publish cancel sync list
`);

export const MODULES = words('admin billing core gateway identity mobile partner portal store');
export const LAYERS = words('Controller Service Repository Handler Client Mapper');
export const METHODS = words('GET GET GET POST POST PUT PATCH DELETE');

export const PARAMETERS = words(`
  id name filter sort target path template callback owner token format locale cursor note url
`);

export const SEVERITIES = words('critical high high High medium medium MEDIUM medium low low');

export const WEAKNESSES = [
  ['SQL Injection', 89, 'statement.execute', 'Bind the value as a parameter'],
  ['Cross Site Scripting', 79, 'writer.print', 'Encode the value for HTML'],
  ['Command Injection', 78, 'runtime.exec', 'Pass arguments as a list'],
  ['Path Traversal', 22, 'Files.readAllBytes', 'Resolve the path and check its root'],
  ['Server Side Request Forgery', 918, 'client.send', 'Allow only known hosts'],
  ['Insecure Deserialization', 502, 'stream.readObject', 'Parse into a declared type'],
  ['XML External Entity', 611, 'builder.parse', 'Turn off external entities'],
  ['Open Redirect', 601, 'response.sendRedirect', 'Accept only local paths'],
  ['Template Injection', 1336, 'engine.evaluate', 'Keep input out of the template'],
  ['Log Injection', 117, 'logger.info', 'Strip line breaks'],
  ['Incorrect Authorization', 863, 'store.findById', 'Check who owns the record'],
  ['Cross Site Request Forgery', 352, 'store.save', 'Demand a token with each change'],
].map(([category, cwe, sink, remedy]) => ({ category, cweId: `CWE-${cwe}`, sink, remedy }));

export const ACTORS = [
  'An anonymous visitor',
  'Any signed-in customer',
  'A partner with a read-only key',
  'A member of another team',
  'Someone on the office network',
  'A former employee with an old link',
];

export const EFFECTS = [
  'read private fields of',
  'silently overwrite',
  'enumerate the owners of',
  'erase the history of',
  'take control of',
  'forge approvals for',
  'block access to',
];

export const CONDITIONS = [
  'when the cache is cold',
  'without leaving an audit entry',
  'with a single call',
  'once the nightly job has run',
  'even with the firewall enabled',
  'as long as the legacy route is mounted',
  'by repeating the call a few times',
];
