import { parse } from 'sugar-high/core';
import { lang, languages } from 'sugar-high/lang';
import type { Token } from './code-lines.ts';

const colouredTypes = new Set(['keyword', 'string', 'class', 'entity', 'comment']);

/** Null when the language is unknown, or the tokens would not give back exactly the text. */
export function highlighted(text: string, language: string): Token[][] | null {
  const id = lang(language.toLowerCase());
  const known = languages.find((candidate) => candidate.id === id);
  if (!known) return null;
  const lines = parse(text, known.config).lines.map(({ tokens }) => {
    const spans: Token[] = [];
    for (const { type, value } of [...tokens, { type: 'break', value: '\n' }]) {
      const appearance = colouredTypes.has(type) ? type : undefined;
      const last = spans.at(-1);
      if (last && last.appearance === appearance) last.text += value;
      else spans.push({ text: value, appearance });
    }
    return spans;
  });
  // Every line was given a line break above, but the text's last line may have had none.
  const ending = lines.at(-1)?.at(-1);
  if (ending && !text.endsWith('\n')) ending.text = ending.text.slice(0, -1);
  const joined = lines.flat().map((span) => span.text);
  return joined.join('') === text ? lines : null;
}
