import * as vocabulary from './vocabulary.js';

/** Every description holds this, which tells a loaded description from a placeholder. */
export const DESCRIPTION_PHRASE = 'with no check';

const JSON_POC_CATEGORIES = ['Incorrect Authorization', 'Cross Site Request Forgery'];

export function generateFindings(count, seed = 1) {
  const dice = seededDice(seed);
  const taskId = `task-${dice.hex()}`;
  return Array.from({ length: count }, (_, index) => generateFinding(dice, index, taskId));
}

export function summaryOf(finding) {
  const { vulId, category, severity, cweId, apiMethod, apiPath, location, purchaseStatus } =
    finding;
  return { vulId, category, severity, cweId, apiMethod, apiPath, location, purchaseStatus };
}

export function shareOf(findings) {
  return {
    title: 'Storefront security assessment',
    projectName: 'storefront',
    createdAt: '2026-11-12T09:30:00Z',
    expiresAt: '2036-12-31T00:00:00Z',
    total: findings.length,
    vuls: findings,
  };
}

function seededDice(seed) {
  let state = seed >>> 0;
  // The low bits of a linear congruential generator repeat quickly, so rolls use the high ones.
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  return {
    below,
    pick: (choices) => choices[below(choices.length)],
    hex: () =>
      below(2 ** 24)
        .toString(16)
        .padStart(6, '0'),
  };
}

const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

function generateFinding(dice, index, taskId) {
  const { pick, below, hex } = dice;
  const weakness = pick(vocabulary.WEAKNESSES);
  const resource = pick(vocabulary.RESOURCES);
  const action = pick(vocabulary.ACTIONS);
  const parameter = pick(vocabulary.PARAMETERS);
  const module = pick(vocabulary.MODULES);
  const method = action + capitalised(resource);
  const file = `src/${module}/${capitalised(resource)}${pick(vocabulary.LAYERS)}.java`;
  const apiMethod = pick(vocabulary.METHODS);
  const apiPath = `/api/v${1 + below(3)}/${module}/${resource}s/${action}`;
  const line = 10 + below(900);

  const read = `var ${parameter} = req.get("${parameter}");`;
  const use = `${weakness.sink}(${parameter});`;
  const place = (start_line, code) => ({
    file_uri: file,
    start_line,
    start_column: 5,
    end_column: 5 + code.length,
  });
  const step = (message, code_snippet, at) => ({
    file,
    method,
    message,
    code_snippet,
    location: place(at, code_snippet),
  });

  return {
    vulId: `vul-${hex()}-${index.toString(36)}`,
    ovId: `ov-${hex()}`,
    taskId,
    category: weakness.category,
    severity: pick(vocabulary.SEVERITIES),
    cweId: weakness.cweId,
    description:
      `The \`${parameter}\` value of ${apiPath} reaches ${weakness.sink} ${DESCRIPTION_PHRASE}. ` +
      `${pick(vocabulary.ACTORS)} can ${pick(vocabulary.EFFECTS)} ${2 + below(5000)} ` +
      `${resource} records ${pick(vocabulary.CONDITIONS)}.`,
    location: `${file}:${line + 1}`,
    apiMethod,
    apiPath,
    taskLang: 'java',
    verifyResult: 'VERIFIED',
    purchaseStatus: 'PURCHASED',
    source: step('Input enters', read, line),
    sink: step('Input is used', use, line + 1),
    codeFlow: [place(line, read), place(line + 1, use)],
    codeSnippet: [`// ${file}#L${line}-L${line + 1}`, `${line}: ${read}`, `${line + 1}: ${use}`],
    ...proofOfConcept(dice, { category: weakness.category, apiMethod, apiPath, parameter }),
    fixSuggestion: JSON.stringify({
      principle: `${weakness.remedy}.`,
      fix_method: `Validate ${parameter} in ${method}.`,
      code_example: {
        before: use,
        after: `${weakness.sink}(checked(${parameter}));`,
        explanation: 'Bad values are refused.',
      },
      alternatives: [],
      temp_mitigation: [],
      references: [],
      confidence: pick(['high', 'medium']),
    }),
  };
}

function proofOfConcept({ hex, below }, { category, apiMethod, apiPath, parameter }) {
  const marker = hex();
  if (!JSON_POC_CATEGORIES.includes(category)) {
    return {
      pocScript: `curl -X ${apiMethod} 'https://shop.example${apiPath}?${parameter}=${marker}'`,
      pocScriptOutput: `HTTP 200 in ${20 + below(400)} ms\nMarker ${marker} found in the reply`,
    };
  }
  const alike = { similarity: (90 + below(10)) / 100, isAboveThreshold: true };
  const unlike = { similarity: below(30) / 100, isAboveThreshold: false };
  return {
    pocScript: JSON.stringify({
      postData: `${parameter}=${marker}`,
      headers: { Cookie: `sid=${hex()}` },
    }),
    pocScriptOutput: JSON.stringify({
      responses: { original: marker, attacker: marker, unauthenticated: 'Sign in' },
      statusCodes: { original: 200, attacker: 200, unauthenticated: 401 },
      similarities: {
        originalVsAttacker: alike,
        originalVsUnauthenticated: unlike,
        attackerVsUnauthenticated: unlike,
      },
      reasoning: 'The attacker gets the same reply as the owner.',
      poc: `\`\`\`html\n<form action="${apiPath}"></form>\n\`\`\``,
    }),
  };
}
