import { listing, numbered, place, type Listing } from '../samples/code.ts';
import type { SampleRecord } from '../samples/types.ts';
import { diceFor } from './dice.ts';
import type { Flaw, Scan, SinkSite } from './flaws.ts';
import type { Weakness } from './weaknesses.ts';

const chores: [string, ...string[]] = [
  'Tenant tenant = TenantContext.current();\nif (tenant.isSuspended()) {\n    throw new AccessDeniedException("The account is suspended");\n}',
  'Timer.Sample sample = Timer.start(meterRegistry);\nMDC.put("operation", OPERATION);',
  '// 兼容旧版客户端\nif (request.getHeader("X-Client-Version") == null) {\n    legacyCalls.increment();\n}',
  'Locale locale = localeResolver.resolveLocale(request);\nZoneId zone = settings.zoneFor(locale);',
  'if (!rateLimiter.tryAcquire(request.getRemoteAddr())) {\n    log.warn("Too many calls from {}", request.getRemoteAddr());\n    throw new TooManyRequestsException();\n}',
  'int pageSize = Math.min(settings.defaultPageSize(), MAX_PAGE_SIZE);\nlog.debug("Page size is {}", pageSize);',
];

/** A statement as the method's edits have left it. */
function statementAt({ isTrimmed, isWrapped }: SinkSite, statement: string): string {
  const edited = isTrimmed ? statement.replace(/\bvalue\b/, 'value.trim()') : statement;
  return isWrapped ? edited.replace(/ (\+ )|(?<=[=,]) /g, '\n        $1') : edited;
}

function methodAt(site: SinkSite, scan: Scan, head: string, statement: string): Listing {
  const { file, method } = site.original ?? site;
  const dice = diceFor(file, method);
  const start = dice.below(chores.length);
  const before = [...chores, ...chores].slice(
    start,
    start + (scan.isBrief ? 0 : 3 + dice.below(3)),
  );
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
  const signature = (site: SinkSite, first: string): string =>
    `public Object ${site.method}(${first}, HttpServletRequest request) throws Exception`;
  const entryHead = `${mapping}\n${signature(flaw.entry, input)}`;
  const entry = methodAt(flaw.entry, scan, entryHead, `Object result = ${call};`);
  const sink = methodAt(flaw.sink, scan, signature(flaw.sink, 'String value'), unsafe);
  const use = unsafe.replace(/^Object result =\s+|\n.*/gs, '');

  const end = (method: Listing, text: string, message: string): SampleRecord => ({
    file: method.file.replace(/.*\//, ''),
    method: `Object ${method.method}(String,HttpServletRequest)`,
    message,
    code_snippet: numbered(method).join('\n'),
    location: place([method, text]),
  });
  if (scan.isBrief) return { sink: end(sink, use, 'value') };
  return {
    source: end(entry, input, parameter),
    sink: end(sink, use, 'value'),
    codeFlow: [
      place([entry, input]),
      place([entry, call]),
      place([sink, 'String value']),
      place([sink, use]),
    ],
    codeSnippet: [entry, sink].map((method) => numbered(method).join('\n')),
  };
}
