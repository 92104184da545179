import { visibleText } from '../../../text/controls.ts';

export interface Message {
  text: string;
}

/** In a SARIF message, brackets make a link and braces a placeholder. */
export function message(text: string): Message {
  // A bracket is escaped, and so is each backslash just before one. Other backslashes stay as they are.
  const escaped = visibleText(text).replace(/\\+[[\]]?|[[\]]/g, (run) =>
    run.endsWith('\\') ? run : run.replace(/./g, '\\$&'),
  );
  return { text: escaped.replace(/[{}]/g, '$&$&') };
}
