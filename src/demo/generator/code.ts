// Writes the made-up Java source that a generated finding quotes.
import { listing, numbered, place, type Listing } from '../samples/code.ts';
import type { SampleRecord } from '../samples/types.ts';
import { seededRandom } from './seeded-random.ts';
import type { Flaw, Scan, MethodSite } from './flaws.ts';
import type { Weakness } from './weaknesses.ts';

/** Harmless statements that pad a method to a realistic length. */
const fillerStatements: [string, ...string[]] = [
  'Tenant tenant = TenantContext.current();\nif (tenant.isSuspended()) {\n    throw new AccessDeniedException("The account is suspended");\n}',
  'Timer.Sample sample = Timer.start(meterRegistry);\nMDC.put("operation", OPERATION);',
  '// 兼容旧版客户端\nif (request.getHeader("X-Client-Version") == null) {\n    legacyCalls.increment();\n}',
  'Locale locale = localeResolver.resolveLocale(request);\nZoneId zone = settings.zoneFor(locale);',
  'if (!rateLimiter.tryAcquire(request.getRemoteAddr())) {\n    log.warn("Too many calls from {}", request.getRemoteAddr());\n    throw new TooManyRequestsException();\n}',
  'int pageSize = Math.min(settings.defaultPageSize(), MAX_PAGE_SIZE);\nlog.debug("Page size is {}", pageSize);',
];

/** The statement after the edits that edits.ts made to its method. */
function statementAt({ isTrimmed, isWrapped }: MethodSite, statement: string): string {
  const edited = isTrimmed ? statement.replace(/\bvalue\b/, 'value.trim()') : statement;
  return isWrapped ? edited.replace(/ (\+ )|(?<=[=,]) /g, '\n        $1') : edited;
}

function methodAt(site: MethodSite, scan: Scan, head: string, statement: string): Listing {
  const { file, method } = site.original ?? site;
  const random = seededRandom(file, method);
  const start = random.below(fillerStatements.length);
  const count = scan.isBrief ? 0 : 3 + random.below(3);
  // The list is doubled so that the slice can wrap round.
  const before = [...fillerStatements, ...fillerStatements].slice(start, start + count);
  if (site.isLogged) before.push('log.info("Starting {}", OPERATION);');
  const after = scan.isBrief ? [] : ['audit.record(OPERATION, request.getUserPrincipal());'];
  const body = [...before, statement, ...after, 'return result;'].join('\n').replace(/^/gm, '    ');
  return listing(site.file, site.method, site.firstLine, `${head} {\n${body}\n}`);
}

/** The fields that point into the code. Source and sink are each a whole method, as a numbered listing. */
export function traceOf(flaw: Flaw, code: NonNullable<Weakness['code']>, scan: Scan): SampleRecord {
  const { parameter } = code;
  const unsafe = statementAt(flaw.sink, code.unsafe);
  const input = `@RequestParam String ${parameter}`;
  const call = `delegate.${flaw.sink.method}(${parameter}, request)`;
  const mapping = `@${flaw.verb === 'GET' ? 'Get' : 'Post'}Mapping("${flaw.path}")`;
  const signature = (site: MethodSite, first: string): string =>
    `public Object ${site.method}(${first}, HttpServletRequest request) throws Exception`;
  const entryHead = `${mapping}\n${signature(flaw.entry, input)}`;
  const entry = methodAt(flaw.entry, scan, entryHead, `Object result = ${call};`);
  const sink = methodAt(flaw.sink, scan, signature(flaw.sink, 'String value'), unsafe);
  // The first line of the unsafe statement, without its assignment.
  const sinkCall = unsafe.replace(/^Object result =\s+|\n.*/gs, '');

  const flowEnd = (method: Listing, text: string, message: string): SampleRecord => ({
    file: method.file.replace(/.*\//, ''),
    method: `Object ${method.method}(String,HttpServletRequest)`,
    message,
    code_snippet: numbered(method).join('\n'),
    location: place([method, text]),
  });
  if (scan.isBrief) return { sink: flowEnd(sink, sinkCall, 'value') };
  return {
    source: flowEnd(entry, input, parameter),
    sink: flowEnd(sink, sinkCall, 'value'),
    codeFlow: [
      place([entry, input]),
      place([entry, call]),
      place([sink, 'String value']),
      place([sink, sinkCall]),
    ],
    codeSnippet: [entry, sink].map((method) => numbered(method).join('\n')),
  };
}
