<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { finding } from '$lib/core/i18n/en/finding.ts';
  import { record } from '$lib/core/i18n/en/record.ts';
  import { terms } from '$lib/core/i18n/en/terms.ts';
  import type { Remediation } from '$lib/core/model/finding.ts';
  import { visibleText } from '$lib/core/text/controls.ts';
  import Folded from '$lib/ui/basics/Folded.svelte';
  import PlainText from '$lib/ui/basics/PlainText.svelte';
  import { fileLanguage } from '$lib/ui/code/code-lines.ts';
  import CodeBlock from '$lib/ui/code/CodeBlock.svelte';
  import Difference from '$lib/ui/code/Difference.svelte';
  import Markdown from '$lib/ui/markdown/Markdown.svelte';
  import AdviceList from './AdviceList.svelte';

  const {
    fix,
    file,
    language: findingLanguage,
  }: { fix: Remediation; file?: string | null; language: string | null } = $props();
  const t = $derived(messages(record));
  const language = $derived(fileLanguage(file) ?? findingLanguage);
  const hasMore = $derived(
    fix.alternatives.length + fix.references.length > 0 ||
      (fix.before && fix.after) ||
      fix.confidence,
  );
</script>

{#snippet beforeAndAfter()}
  {#if fix.before}<CodeBlock text={fix.before} label={t.before} {language} />{/if}
  {#if fix.after}<CodeBlock text={fix.after} label={t.after} {language} />{/if}
{/snippet}

{#snippet advice(list: 'stopgaps' | 'alternatives' | 'references', title: string)}
  {#if fix[list].length > 0}
    <h3>{title}</h3>
    <AdviceList items={fix[list]} />
  {/if}
{/snippet}

{#if fix.text}<Markdown text={fix.text} />{/if}
{#if fix.principle}<div class="principle"><PlainText text={fix.principle} /></div>{/if}
{#if fix.method}<PlainText text={fix.method} />{/if}
{#if fix.before && fix.after}
  <Difference before={fix.before} after={fix.after} label={messages(finding).change} {language} />
{:else}
  {@render beforeAndAfter()}
{/if}
{#if fix.explanation}<PlainText text={fix.explanation} />{/if}
{@render advice('stopgaps', t.stopgaps)}
{#if hasMore}
  <Folded label={messages(finding).moreAdvice}>
    {@render advice('alternatives', t.alternatives)}
    {@render advice('references', t.fields.references)}
    {#if fix.before && fix.after}<div class="stack screen-only">
        {@render beforeAndAfter()}
      </div>{/if}
    {#if fix.confidence}
      <p class="muted">
        {t.otherKeys.confidence}{messages(terms).colon}{visibleText(fix.confidence)}
      </p>
    {/if}
  </Folded>
{/if}

<style>
  h3 {
    margin-top: 0.5rem;
  }
  .principle {
    padding-left: 0.75rem;
    border-left: 3px solid var(--good);
    font-weight: 550;
  }
</style>
