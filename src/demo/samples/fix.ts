interface Reference {
  type: string;
  title: string;
  url: string;
  description: string;
}

interface Fix {
  principle: string;
  fix_method: string;
  code_example?: { before: string; after: string; explanation: string };
  alternatives?: { title: string; description: string; use_case: string }[];
  temp_mitigation?: { title: string; description: string; urgency: string }[];
  references?: Reference[];
  confidence: string;
}

/** The service sends a fix as JSON inside a string. */
export function fix(suggestion: Fix): string {
  return JSON.stringify(suggestion);
}

export function cheatSheet(topic: string, description: string): Reference {
  const page = `${topic.replaceAll(' ', '_')}_Cheat_Sheet.html`;
  return {
    type: 'OWASP',
    title: `${topic} Cheat Sheet`,
    url: `https://cheatsheetseries.owasp.org/cheatsheets/${page}`,
    description,
  };
}

export function cwe(id: number, description: string): Reference {
  const url = `https://cwe.mitre.org/data/definitions/${id}.html`;
  return { type: 'CWE', title: `CWE-${id}`, url, description };
}
