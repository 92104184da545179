<!-- What another checklist would change. Only what replaces nothing and is sure is taken unasked. -->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import type { BulkChange } from '$lib/app/checklist/checklist.svelte.ts';
  import { changeMany, whole } from '$lib/app/checklist/undo.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import type { PortableMark } from '$lib/core/checklist/file.ts';
  import { merged, proposalOf } from '$lib/core/checklist/merge.ts';
  import type { Choice, MarkMatch, Proposal } from '$lib/core/checklist/merge.ts';
  import { checklistFile } from '$lib/core/i18n/en/checklist-file.ts';
  import { report } from '$lib/core/i18n/en/report.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import { digits } from '$lib/core/i18n/formats.ts';
  import { ownKeys } from '$lib/core/model/json.ts';
  import Folded from '$lib/ui/basics/Folded.svelte';
  import GrowingList from '$lib/ui/basics/GrowingList.svelte';
  import { announce } from '$lib/ui/browser/attention.svelte.ts';
  import { singleClick } from '$lib/ui/browser/single-click.ts';
  import { SvelteMap } from 'svelte/reactivity';
  import MarkedFinding from './MarkedFinding.svelte';
  import MarkText from './MarkText.svelte';

  interface Props {
    marks: PortableMark[];
    matches: MarkMatch[];
    /** They were made on an earlier scan. */
    isCarried: boolean;
    origin: BulkChange['origin'];
    onclose: () => void;
  }
  const { marks, matches, isCarried, origin, onclose }: Props = $props();
  const { checklist } = getShareContext();
  const id = $props.id();
  const t = $derived(messages(checklistFile));
  const titled = (title: string, { length }: unknown[]): string =>
    messages(report).aside(title, digits(length));

  // Derived from the marks as they are now, so that one made meanwhile turns up as a conflict.
  const proposals = $derived(matches.flatMap((match) => proposalOf(match, checklist.marks) ?? []));
  const ofKind = (wanted: Proposal['kind']): Proposal[] =>
    proposals.filter(({ kind }) => kind === wanted);
  const unmatched = $derived.by(() => {
    const found = new Set(matches.map(({ before }) => before));
    return marks.filter((mark) => !found.has(mark));
  });
  const stillPresent = $derived(
    matches.filter(({ before, isSure }) => isSure && before.mark.status === 'fixed').length,
  );

  const choices = new SvelteMap<string, Choice>();
  const choiceOf = ({ kind, finding }: Proposal): Choice =>
    kind === 'addition' ? 'theirs' : (choices.get(finding.key) ?? 'mine');
  const taken = $derived(proposals.filter((proposal) => choiceOf(proposal) !== 'mine'));
  const namesOf = ({ replaces }: Pick<Proposal, 'replaces'>): Partial<Record<Choice, string>> =>
    replaces ? t.choices : t.answers;

  function chooseAll(some: Proposal[], choice: Choice): void {
    // One answer for all the doubtful pairs must not replace a mark that the reader has not looked at.
    for (const { kind, replaces, finding } of some)
      if (kind === 'conflict' || !replaces) choices.set(finding.key, choice);
  }

  function apply(): void {
    const changes = taken.map(
      (each) => [each.finding.key, whole(merged(each, choiceOf(each)))] as const,
    );
    const text = (): string => messages(checklistFile).merged(changes.length);
    changeMany(checklist, changes, { origin, text });
    announce(text());
    onclose();
  }
</script>

{#snippet sides({ finding, theirs, mine, kind }: Proposal)}
  <MarkedFinding {...finding} />
  {#if kind === 'doubtful'}<MarkedFinding {...theirs} label={t.madeOn} />{/if}
  {#if mine}<MarkText label={t.mine} mark={mine} />{/if}
  <MarkText label={t.theirs} mark={theirs.mark} />
{/snippet}

{#snippet question(proposal: Proposal)}
  {const { key, shortId } = $derived(proposal.finding)}
  {@render sides(proposal)}
  <div class="cluster answers" role="radiogroup" aria-label={shortId}>
    {#each ownKeys(namesOf(proposal)) as choice (choice)}
      <label class="cluster">
        <input
          type="radio"
          name="{id} {key}"
          checked={choiceOf(proposal) === choice}
          onchange={() => choices.set(key, choice)}
        />
        {namesOf(proposal)[choice]}
      </label>
    {/each}
  </div>
{/snippet}

{#snippet stray(portable: PortableMark)}
  <MarkedFinding {...portable} />
  <MarkText label={t.theirs} mark={portable.mark} />
{/snippet}

{#if isCarried && stillPresent > 0}<p class="notice">{t.stillPresent(stillPresent)}</p>{/if}
{#each ['conflict', 'doubtful'] as const as kind (kind)}
  {const some = $derived(ofKind(kind))}
  {const names = $derived(namesOf({ replaces: kind === 'conflict' }))}
  {#if some.length > 0}
    <h3>{titled(t.kinds[kind], some)}</h3>
    {#if some.length > 1}
      <p class="cluster answers">
        {t.forAll}
        {#each ownKeys(names) as choice (choice)}
          <button class="button quiet" onclick={() => chooseAll(some, choice)}>
            {names[choice]}
          </button>
        {/each}
      </p>
    {/if}
    <GrowingList items={some} first={5} item={question} />
  {/if}
{/each}
{#if ofKind('addition').length > 0}
  <Folded label={titled(t.kinds.addition, ofKind('addition'))}>
    <GrowingList items={ofKind('addition')} item={sides} />
  </Folded>
{/if}
{#if unmatched.length > 0}
  <Folded label={titled(t.unmatched, unmatched)}>
    <GrowingList items={unmatched} item={stray} />
  </Folded>
{/if}
{#if matches.length > proposals.length}
  <p class="muted">{t.same(matches.length - proposals.length)}</p>
{/if}
<p class="cluster">
  {#if taken.length > 0}
    <button class="button primary" onclick={singleClick(apply)}>{t.apply(taken.length)}</button>
  {:else if proposals.length === 0}
    <strong>{t.nothing}</strong>
  {/if}
  <button class="button" onclick={onclose}>
    {taken.length > 0 ? messages(shell).cancel : t.close}
  </button>
</p>

<style>
  .answers {
    gap: 0 0.75rem;
  }
  label {
    flex-wrap: nowrap;
    gap: 0.4rem;
    min-height: var(--control, 2rem);
  }
</style>
