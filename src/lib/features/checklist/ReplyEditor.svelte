<!-- The reply as it will be copied. It follows the marks until the reader edits it. -->
<script lang="ts">
  import { appearance, messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { getSite } from '$lib/app/context/site.ts';
  import { reveal } from '$lib/app/frame/view.ts';
  import { checklistFile } from '$lib/core/i18n/en/checklist-file.ts';
  import { checklist as checklistMessages } from '$lib/core/i18n/en/checklist.ts';
  import { shell } from '$lib/core/i18n/en/shell.ts';
  import MaskSwitch from '$lib/features/export/MaskSwitch.svelte';
  import CopyButton from '$lib/ui/basics/CopyButton.svelte';
  import { tick, untrack } from 'svelte';
  import { writeReply } from './reply.ts';

  /** Writing the reply reads the whole share, so that waits for a pause in typing. */
  const typingPauseMs = 300;

  const { about }: { about?: string } = $props();
  const share = getShareContext();
  const { visit, checklist } = share;
  const { config } = getSite();
  const t = $derived(messages(checklistFile).reply);
  const draft = $derived(checklist.drafts.get(about));
  let generated = $state<string>();
  /** Counts the discarded drafts. Each gets a new field, so that the browser's undo can't bring the old edits back. */
  let discardCount = $state(0);
  let field = $state<HTMLTextAreaElement>();

  const write = (): Promise<string | undefined> => writeReply(share, config, about);

  $effect(() => {
    // The reply is written again when any of these changes.
    void [checklist.marks, visit.masksSecrets, appearance.language, about];
    let isCurrent = true;
    const timer = setTimeout(
      async () => {
        const text = await write();
        if (isCurrent) generated = text;
      },
      untrack(() => (generated === undefined ? 0 : typingPauseMs)),
    );
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  });

  function edit(text: string): void {
    checklist.drafts.set(about, { text, from: draft?.from ?? generated ?? '', isCopied: false });
  }

  function takeForCopy(): string | Promise<string | undefined> {
    if (!draft) return write();
    checklist.drafts.set(about, { ...draft, isCopied: true });
    return draft.text;
  }

  async function startAgain(): Promise<void> {
    checklist.drafts.delete(about);
    discardCount++;
    await tick();
    field?.focus();
  }
</script>

{#if generated === undefined}
  <p class="muted">{messages(shell).working}</p>
{:else}
  <div class="stack reply" {@attach (editor) => reveal(editor)}>
    <label class="stack muted">
      {t.label}
      {#key discardCount}<textarea
          class="field"
          rows="9"
          value={draft?.text ?? generated}
          bind:this={field}
          oninput={({ currentTarget }) => edit(currentTarget.value)}></textarea>{/key}
    </label>
    {#if draft && draft.from !== generated}<p class="notice">{t.outdated}</p>{/if}
    <div class="cluster">
      <CopyButton label={messages(checklistMessages).copyReply} text={takeForCopy} />
      {#if draft}<button class="button quiet" onclick={startAgain}>{t.startAgain}</button>{/if}
    </div>
    {#if !draft}<MaskSwitch />{/if}
  </div>
{/if}

<style>
  /* Scrolling the editor into view leaves room for the dock. */
  .reply {
    scroll-margin-bottom: 4.5rem;
  }
  .stack {
    gap: 0.25rem;
  }
  textarea {
    color: var(--text);
    font-size: 1rem;
    resize: vertical;
  }
  @media (min-width: 60rem) {
    textarea {
      font-size: var(--small);
    }
  }
</style>
