<!--
  Shows what merging other marks would change, and changes nothing until the reader confirms. The reader is asked
  about each conflict and each doubtful match. A sure match with no conflict needs no answer.
-->
<script lang="ts">
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { changeMany } from '$lib/app/checklist/bulk.ts';
  import type { BulkChange, Change } from '$lib/app/checklist/checklist.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { reopenedByScan, type MarkMatch } from '$lib/core/checklist/carry.ts';
  import type { PortableMark } from '$lib/core/checklist/file.ts';
  import { merged, proposalOf, type Choice, type Proposal } from '$lib/core/checklist/merge.ts';
  import { checklistFile } from '$lib/core/i18n/en/checklist-file.ts';
  import { report } from '$lib/core/i18n/en/report.ts';
  import { retest } from '$lib/core/i18n/en/retest.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import { digits } from '$lib/core/i18n/formats.ts';
  import type { Mark } from '$lib/core/marks/mark.ts';
  import { ownKeys } from '$lib/core/json/json.ts';
  import Folded from '$lib/ui/basics/Folded.svelte';
  import GrowingList from '$lib/ui/basics/GrowingList.svelte';
  import { announce } from '$lib/ui/browser/accessibility.svelte.ts';
  import { singleClick } from '$lib/ui/browser/single-click.ts';
  import { SvelteMap } from 'svelte/reactivity';
  import MarkedFinding from './MarkedFinding.svelte';
  import MarkText from './MarkText.svelte';

  interface Props {
    marks: PortableMark[];
    matches: MarkMatch[];
    /** The incoming marks were made on this share. */
    isSameShare: boolean;
    /** Converts an incoming mark to the stored form, in which the reader's own statements name no writer. */
    receive?: (theirs: Mark, mine?: Mark) => Mark;
    origin: BulkChange['origin'];
    onclose: () => void;
  }
  const {
    marks,
    matches,
    isSameShare,
    receive = (mark): Mark => mark,
    origin,
    onclose,
  }: Props = $props();
  const { visit, checklist } = getShareContext();
  const id = $props.id();
  const t = $derived(messages(checklistFile));
  const titleWithCount = (title: string, { length }: unknown[]): string =>
    messages(report).aside(title, digits(length));

  const carried = $derived(reopenedByScan(matches, visit.share?.createdAt?.at, isSameShare));
  // This follows the checklist, so a mark that the reader makes while the preview is open shows up as a conflict.
  const proposals = $derived(
    carried.flatMap((match) => {
      const theirs = receive(match.before.mark, checklist.marks.get(match.now.key));
      return proposalOf(match, theirs, checklist.marks) ?? [];
    }),
  );
  const ofKind = (wanted: Proposal['kind']): Proposal[] =>
    proposals.filter(({ kind }) => kind === wanted);
  const unmatched = $derived.by(() => {
    const found = new Set(matches.map(({ before }) => before));
    return marks.filter((mark) => !found.has(mark));
  });

  /** The reader's answers, by the finding's key. */
  const choices = new SvelteMap<string, Choice>();
  const choiceOf = ({ kind, match, choice }: Proposal): Choice =>
    kind === 'addition' ? choice : (choices.get(match.now.key) ?? choice);
  /** The proposals that will be applied: all but the doubtful matches that are left out. */
  const accepted = $derived(
    proposals.filter((each) => each.kind !== 'doubtful' || choiceOf(each) === 'theirs'),
  );
  /** The answer to a conflict, if there is one. A doubtful match that is carried over merges as a sure one does. */
  const conflictAnswer = (each: Proposal): Choice | undefined =>
    each.merger.isConflict ? choiceOf(each) : undefined;
  const mergedMarks = $derived(
    accepted.map((each) => each.merger.marks[conflictAnswer(each) ?? each.merger.choice]),
  );
  const countOf = (test: (mark: Mark) => unknown): number => mergedMarks.filter(test).length;
  const reopened = $derived(countOf(({ stillReported }) => stillReported));
  /** How many findings would stay Fixed by a mark that was made on another share. */
  const keptFixed = $derived(isSameShare ? 0 : countOf(({ status }) => status === 'fixed'));
  const answerLabels = (kind: Proposal['kind']): Record<Choice, string> =>
    kind === 'conflict' ? t.choices : t.answers;

  function chooseAll(group: Proposal[], choice: Choice): void {
    // One answer for all the doubtful pairs must not replace a mark that the reader has not looked at.
    for (const { kind, merger, match } of group)
      if (kind === 'conflict' || !merger.isConflict) choices.set(match.now.key, choice);
  }

  function apply(): void {
    const changes = accepted.map((each): Change => [
      each.match.now.key,
      merged(each.theirs, conflictAnswer(each), origin === 'checklist'),
    ]);
    const text = (): string => messages(checklistFile).merged(changes.length);
    changeMany(checklist, changes, { origin, text });
    announce(text());
    onclose();
  }
</script>

{#snippet bothSides({ match, mine, theirs, merger, kind }: Proposal)}
  <MarkedFinding {...match.now} />
  {#if kind === 'doubtful'}
    <MarkedFinding {...match.before} label={t.madeOn} />
    <p class="muted">{messages(retest).why(match)}</p>
  {/if}
  {#each merger.isConflict ? [merger.marks.mine, merger.marks.theirs] : [mine, theirs] as statement, at (at)}
    {#if statement}<MarkText {statement} />{/if}
  {/each}
{/snippet}

{#snippet question(proposal: Proposal)}
  {const { key, shortId } = $derived(proposal.match.now)}
  {const labels = $derived(answerLabels(proposal.kind))}
  {@render bothSides(proposal)}
  <div class="cluster answers" role="radiogroup" aria-label={shortId}>
    {#each ownKeys(labels) as choice (choice)}
      <label class="cluster">
        <input
          type="radio"
          name="{id} {key}"
          checked={choiceOf(proposal) === choice}
          onchange={() => choices.set(key, choice)}
        />
        {labels[choice]}
      </label>
    {/each}
  </div>
{/snippet}

{#snippet unmatchedMark(portable: PortableMark)}
  <MarkedFinding {...portable} />
  <MarkText statement={receive(portable.mark)} />
{/snippet}

{#if reopened > 0}<p class="notice">{t.reopened(reopened)}</p>{/if}
{#if keptFixed > 0}<p>{t.keptFixed(keptFixed)}</p>{/if}
{#each ['conflict', 'doubtful'] as const as kind (kind)}
  {const group = $derived(ofKind(kind))}
  {const labels = $derived(answerLabels(kind))}
  {#if group.length > 0}
    <h3>{titleWithCount(t.kinds[kind], group)}</h3>
    {#if kind === 'conflict'}<p class="muted">{t.bothKept}</p>{/if}
    {#if group.length > 1}
      <p class="cluster answers">
        {t.forAll}
        {#each ownKeys(labels) as choice (choice)}
          <button class="button quiet" onclick={() => chooseAll(group, choice)}>
            {labels[choice]}
          </button>
        {/each}
      </p>
    {/if}
    <GrowingList items={group} first={5} item={question} />
  {/if}
{/each}
{#if ofKind('addition').length > 0}
  <Folded label={titleWithCount(t.kinds.addition, ofKind('addition'))}>
    <GrowingList items={ofKind('addition')} item={bothSides} />
  </Folded>
{/if}
{#if unmatched.length > 0}
  <Folded label={titleWithCount(t.unmatched, unmatched)}>
    <GrowingList items={unmatched} item={unmatchedMark} />
  </Folded>
{/if}
{#if matches.length > proposals.length}
  <p class="muted">{t.same(matches.length - proposals.length)}</p>
{/if}
<p class="cluster">
  {#if accepted.length > 0}
    <button class="button primary" onclick={singleClick(apply)}>{t.apply(accepted.length)}</button>
  {:else if proposals.length === 0}
    <strong>{t.nothing}</strong>
  {/if}
  <button class="button" onclick={onclose}>
    {accepted.length > 0 ? messages(shell).cancel : t.close}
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
