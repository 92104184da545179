<script lang="ts">
  import { goto } from '$app/navigation';
  import { messages } from '$lib/app/appearance/appearance.svelte.ts';
  import { getShareContext } from '$lib/app/context/share.ts';
  import { queueCode } from '$lib/app/visit/codes.ts';
  import { hashOf } from '$lib/core/address/address.ts';
  import { readCodeField } from '$lib/core/address/pasted.ts';
  import { prompt } from '$lib/core/i18n/en/prompt.ts';
  import { asksForCode, serviceMessageOf, type Failure } from '$lib/core/model/failure.ts';
  import PageTitle from '$lib/ui/basics/PageTitle.svelte';
  import { focusOn, isEnter } from '$lib/ui/browser/attention.svelte.ts';
  import { onMount } from 'svelte';
  import Contact from './Contact.svelte';
  import ServiceMessage from './ServiceMessage.svelte';
  import SignInOffer from './SignInOffer.svelte';
  import { wordingOf } from './wording.ts';

  interface Props {
    failure: Failure;
    within: boolean;
    submit: (code: string) => Promise<Failure | null>;
  }
  const { failure, within, submit }: Props = $props();
  const { visit } = getShareContext();
  const t = $derived(messages(prompt));
  const title = $derived(('title' in failure && failure.title) || t.title);

  let field: HTMLInputElement;
  let typed = $state('');
  let shown = $state(false);
  let busy = $state(false);
  /** The text as typed, when it was refused in its tidied form. */
  let exact = $state<string | null>(null);
  let outcome: Failure | 'empty' | null = $derived(failure.kind === 'wrong-code' ? failure : null);

  const error = $derived.by(() => {
    if (outcome === 'empty') return t.empty;
    if (!outcome) return null;
    if (asksForCode(outcome)) return outcome === failure ? t.outdated : t.wrong;
    const { title, advice } = wordingOf(outcome, 'share');
    return t.unchecked(title, advice);
  });

  async function send(code: string): Promise<void> {
    const given = typed;
    busy = true;
    // The alert must leave and return for a second wrong code to be announced.
    outcome = exact = null;
    const refusal = await submit(code);
    busy = false;
    if (!refusal) return;
    outcome = refusal;
    if (asksForCode(refusal) && code !== given) exact = given;
    field?.focus();
  }

  function enter(): void {
    if (busy) return;
    const { target, code } = readCodeField(typed);
    if (target && target.shareId !== visit.shareId) {
      queueCode(target.shareId, code);
      void goto(hashOf(target));
    } else if (code) void send(code);
    else {
      outcome = 'empty';
      field.focus();
    }
  }

  onMount(() => {
    if (!within) focusOn(field);
  });
</script>

{#if within}<h2>{t.title}</h2>{:else}<PageTitle {title} />{/if}
<p id="code-hint">{t.hint}</p>
<label for="code">{t.label}</label>
<!-- No form: a frame that may not submit one must still work. -->
<div class="entry">
  <input
    id="code"
    class="field"
    type={shown ? 'text' : 'password'}
    autocapitalize="off"
    autocomplete="off"
    autocorrect="off"
    spellcheck="false"
    enterkeyhint="go"
    aria-invalid={error !== null}
    aria-describedby={error ? 'code-error' : 'code-hint'}
    bind:this={field}
    bind:value={typed}
    oninput={() => (exact = null)}
    onkeydown={(event) => isEnter(event) && !event.repeat && enter()}
  />
  <button class="button" onclick={() => (shown = !shown)}>{shown ? t.hide : t.show}</button>
</div>
{#if error}
  <p id="code-error" class="notice bad" role="alert">{error}</p>
  {#if outcome && outcome !== 'empty'}<ServiceMessage failure={outcome} />{/if}
{/if}
<button class="button primary" aria-disabled={busy} onclick={enter}>
  {busy ? t.checking : t.submit}
</button>
{#if exact !== null}
  <button class="button" onclick={() => exact !== null && send(exact)}>{t.sendExact}</button>
{/if}
{#if serviceMessageOf(failure)?.status === 401}<SignInOffer />{/if}
<Contact />

<style>
  label {
    margin-bottom: -0.4rem;
    font-weight: 550;
  }
  .entry {
    display: flex;
    gap: 0.5rem;
  }
  .entry button {
    flex: none;
  }
  input {
    flex: 1;
    font-family: var(--mono);
  }
  @media print {
    input {
      display: none;
    }
  }
</style>
