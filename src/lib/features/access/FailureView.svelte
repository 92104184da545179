<!-- Whatever stands between the reader and a share, a finding or a chain. -->
<script lang="ts">
  import { asksForCode, type Failure } from '$lib/core/model/failure.ts';
  import CodePrompt from './CodePrompt.svelte';
  import Problem from './Problem.svelte';

  interface Props {
    failure: Failure;
    about: 'share' | 'finding' | 'chain';
    /** The page has its own title and content, and this is only a part of it. */
    within?: boolean;
    retry: () => void;
    submit: (code: string) => Promise<Failure | null>;
  }
  const { failure, about, within = false, retry, submit }: Props = $props();

  /** A service may ask for a code in a way that the viewer does not recognise. */
  let wantsPrompt = $state(false);
</script>

<div class={['card stack', { narrow: !within }]}>
  {#if asksForCode(failure) || wantsPrompt}
    <CodePrompt {failure} {within} {retry} {submit} />
  {:else}
    <Problem {failure} {about} {within} {retry} onprompt={() => (wantsPrompt = true)} />
  {/if}
</div>
