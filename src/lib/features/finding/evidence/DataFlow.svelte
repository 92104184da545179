<script lang="ts">
  import '$lib/ui/styles/steps.css';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { record } from '$lib/core/i18n/en/record.ts';
  import { placeText, type Finding } from '$lib/core/model/finding.ts';
  import { codeOf, excerptAt, ownListings, type ListingsOf } from '$lib/core/model/listings.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import PlainText from '$lib/ui/basics/PlainText.svelte';
  import { fileLanguage } from '$lib/ui/code/code-lines.ts';
  import CodeBlock from '$lib/ui/code/CodeBlock.svelte';
  import SnippetBlock from './SnippetBlock.svelte';

  const { finding, listingsOf }: { finding: Finding; listingsOf: ListingsOf } = $props();
  const t = $derived(messages(record));
</script>

<ol class="bare steps">
  {#each finding.flow as step, index (index)}
    {const { role, method, message, code, column, line } = $derived(step)}
    {const where = $derived(
      [placeText(step), column && t.columns(column, step.endColumn)].filter(Boolean).join(', '),
    )}
    {const own = $derived(ownListings(step))}
    {const hasOwn = $derived(excerptAt(step, own, 0) !== null)}
    {const excerpt = $derived(hasOwn ? null : excerptAt(step, listingsOf(step.file), 2))}
    {const isOneLine = $derived(line !== null && !code?.trim().includes('\n'))}
    <li class="stack" data-role={role}>
      <span class="number">{index + 1}</span>
      <p>
        <strong>{t.roles[role]}</strong>
        {#if method}<code>{visibleText(method)}</code>{/if}
      </p>
      {#if message && message !== placeText(step)}<PlainText text={message} />{/if}
      {#if excerpt}
        <SnippetBlock snippet={excerpt} places={[step]} language={finding.language} label={where} />
      {/if}
      {#if code && !hasOwn && !(excerpt && codeOf(excerpt).includes(code.trim()))}
        <CodeBlock
          text={code}
          label={where}
          language={fileLanguage(step.file) ?? finding.language}
          gutter={isOneLine ? [line] : undefined}
          roles={isOneLine ? ['marked'] : undefined}
        />
      {:else if !excerpt && !hasOwn}
        <p class="muted"><code>{visibleText(where)}</code></p>
      {/if}
      {#each step.listings as snippet, at (at)}
        {const isHere = $derived(hasOwn && own.includes(snippet))}
        <SnippetBlock
          {snippet}
          places={isHere ? [step] : []}
          language={finding.language}
          label={isHere ? where : undefined}
        />
      {/each}
    </li>
  {/each}
</ol>

<style>
  strong {
    margin-right: 0.5rem;
  }
  [data-role='source'] .number,
  [data-role='sink'] .number {
    border-color: var(--text);
    background: var(--text);
    color: var(--surface);
    print-color-adjust: exact;
  }
</style>
