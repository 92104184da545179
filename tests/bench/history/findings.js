// A project's dangerous calls as findings in the service's form: one for each handler that reaches a call.
import { randomBytes } from 'node:crypto';
import { cweOf } from './java.js';

const mostHandlers = 5;
const deepestCall = 3;

const calls = (caller, { file, owner, name }) =>
  new RegExp(`\\b${name}\\(`).test(caller.code) &&
  (caller.file === file || new RegExp(`${owner.replace(/Impl$/, '')}\\b`).test(caller.fileCode));

function handlersOf(method, methods) {
  let reached = [method];
  for (let depth = 0; depth < deepestCall && !reached.some(({ endpoint }) => endpoint); depth++)
    reached = methods.filter((caller) => reached.some((each) => calls(caller, each)));
  return reached.filter(({ endpoint }) => endpoint);
}

function endOf({ file, signature, input, firstLine, lines }, line) {
  const header = `// ${file}#L${firstLine}-L${firstLine + lines.length - 1}`;
  return {
    file: file.replace(/.*\//, ''),
    method: signature,
    message: input,
    code_snippet: [header, ...lines.map((text, at) => `${firstLine + at}: ${text}`)].join('\n'),
    location: { file_uri: file, start_line: line },
  };
}

/** Answers `[serial, record]` for each. A call that no handler reaches, or that very many do, is one with no source. */
export function findingsIn(methods) {
  return methods.flatMap((method) => {
    const handlers = method.sinks.length > 0 ? handlersOf(method, methods) : [];
    const ways = handlers.length > 0 && handlers.length <= mostHandlers ? handlers : [null];
    return method.sinks.flatMap(({ serial, kind, line }) =>
      ways.map((handler) => [
        { sink: serial, handler: handler?.serial },
        {
          vulId: randomBytes(32).toString('hex'),
          category: kind,
          description: `What ${kind} is.`,
          cweId: `cwe-${cweOf(kind)}`,
          severity: 'High',
          sink: endOf(method, line),
          ...(handler && {
            apiMethod: handler.endpoint[0],
            apiPath: handler.endpoint[1],
            source: endOf(handler, handler.line),
          }),
        },
      ]),
    );
  });
}
