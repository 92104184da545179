// A rough stand-in for a scanner: it finds a Java file's methods, request handlers and dangerous calls by pattern.

const dangerousCalls = {
  'SQL Injection':
    /\.(execute(Query|Update)|prepare(Statement|Call)|create(Native|SQL)?Query|queryFor\w+)\(|[jJ]dbcTemplate\.(query|update|execute)\(/,
  'Command Injection': /\.exec\(|new ProcessBuilder\(/,
  'Path Injection':
    /new (File|FileInputStream|FileOutputStream|FileReader|FileWriter)\(|Paths\.get\(|\.transferTo\(/,
  'Server Side Request Forgery': /new (URL|Http(Get|Post))\(|\.open(Connection|Stream)\(/,
  'Cross Site Scripting':
    /((?<!System\.)\bout|[wW]riter|getWriter\(\))\.(print|println|write)\(|\.output\(/,
  'Open Redirect': /\.sendRedirect\(|new RedirectView\(/,
  Deserialization: /\.(readObject|fromXML|parseObject|unmarshal)\(/,
  'Expression Injection': /\.(parseExpression|eval|evaluate)\(/,
};

export const cweOf = (category) =>
  [89, 78, 22, 918, 79, 601, 502, 917][Object.keys(dangerousCalls).indexOf(category)];

const textOrComment = /"""[^]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\/.*|\/\*[^]*?\*\//g;
const methodHead =
  /(?:public|protected|private|static)\s[\w\s<>[\],.?@]*?\b(\w+)\s*\(((?:[^()]|\([^()]*\))*)\)\s*(?:throws[\w\s,.]+)?\{/g;
const mapping = /@(Get|Post|Put|Delete|\w*Request)Mapping\b(?:\s*\(([^)]*)\))?/;

function endOfBlock(code, from) {
  let at = from;
  for (let depth = 1; depth > 0 && at < code.length; at++)
    depth += Number(code[at] === '{') - Number(code[at] === '}');
  return at;
}

function routeIn(annotations) {
  const [, verb, given = ''] = mapping.exec(annotations) ?? [];
  if (!verb) return null;
  const path = /"([^"]*)"|(?:value|path) *= *([\w.]+)/.exec(given);
  const named = /\b(GET|POST|PUT|DELETE)\b/.exec(given)?.[0] ?? 'GET';
  return { verb: verb.endsWith('Request') ? named : verb, path: path?.[1] ?? path?.[2] ?? '' };
}

/** A servlet's address is not in its code, so its class's name stands in for it. */
function endpointOf(name, annotations, owner, prefix) {
  const route = routeIn(annotations);
  if (route) return [route.verb.toUpperCase(), `/${prefix}/${route.path}`.replace(/\/+/g, '/')];
  return /^do(Get|Post)$/.test(name) ? [name.slice(2).toUpperCase(), `/${owner}`] : null;
}

/** Answers a file's outermost methods, each with its lines and its dangerous calls. */
export function methodsIn(file, given) {
  const source = given.replaceAll('\r\n', '\n');
  const code = source.replace(textOrComment, (text) => text.replace(/[^\n]/g, ' '));
  const lines = source.split('\n');
  const lineOf = (at) => code.slice(0, at).split('\n').length;
  const owner = file.replace(/.*\/|\.java$/g, '');
  const prefix = routeIn(source.slice(0, code.search(/\bclass\s/)))?.path ?? '';
  const methods = [];
  let end = 0;
  for (const { 0: head, 1: name, 2: parameters, index } of code.matchAll(methodHead)) {
    if (index < end) continue;
    const body = index + head.length;
    end = endOfBlock(code, body);
    const before = code.slice(0, index).replace(/\([^()]*\)/g, (text) => ' '.repeat(text.length));
    const after = Math.max(...[...';{}'].map((mark) => before.lastIndexOf(mark))) + 1;
    const start = after + code.slice(after).search(/\S/);
    const declared = parameters.replace(/@\w+(\s*\([^)]*\))?|final |<[^()]*?>+/g, '').split(',');
    const typed = declared.map((each) => each.trim().split(/\s+/));
    const sinks = Object.entries(dangerousCalls).flatMap(([category, call]) => {
      const found = [...code.slice(body, end).matchAll(new RegExp(call, 'g'))].map((match) => {
        const at = body + match.index;
        const statement = source.slice(at, code.indexOf(';', at)).replace(/\s/g, '');
        return [lineOf(at), { file, kind: category, line: lineOf(at), name, text: statement }];
      });
      return [...new Map(found).values()];
    });
    methods.push({
      ...{ file, owner, name, sinks, kind: 'method', text: `${name}(${parameters})` },
      line: lineOf(index + head.search(new RegExp(`\\b${name}\\s*\\(`))),
      firstLine: lineOf(start),
      lines: lines.slice(lineOf(start) - 1, lineOf(end)),
      code: code.slice(body, end),
      signature: `${name}(${typed.map(([type]) => type).join()})`,
      input: typed[0].at(-1),
      endpoint: endpointOf(name, source.slice(start, index), owner, prefix),
      fileCode: code,
    });
  }
  return methods;
}
