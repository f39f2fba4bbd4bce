<!-- A choice that an ability leaves to the storyteller: the legal answers, the truth and a suggestion. -->
<script lang="ts">
  import type { Datum, GrimoireQuestion } from '$api/generated';
  import { Badge, Button } from '$lib/components';
  import { takeLostFocus } from '$lib/focus';
  import { isAmong, progressOf, toggled } from '../picks';
  import RoleToken from '../RoleToken.svelte';
  import { storyteller } from '../storyteller.svelte';

  const { question }: { question: GrimoireQuestion } = $props();
  const { choices, picks, suggested, truth } = $derived(question);

  const seat = $derived(storyteller.seat(question.seat));
  const roleIn = (value: Datum): string | undefined =>
    value.kind === 'character'
      ? value.value
      : value.kind === 'seat'
        ? storyteller.seat(value.value)?.role
        : undefined;

  let picked = $derived(picks ? suggested : []);
  /** A second click must not answer the next question. */
  let isSent = $state(false);

  async function answer(value: Datum): Promise<void> {
    isSent = true;
    isSent = await storyteller.act({ kind: 'answer' }, [value]);
  }

  function choose(value: Datum): void {
    if (!picks) void answer(value);
    else picked = toggled(picked, value);
  }
</script>

<section class="g-stack" aria-label="Your choice" aria-busy={isSent} tabindex="-1" {@attach takeLostFocus}>
  {#if seat}
    <p class="g-row who g-small">
      <RoleToken id={seat.role} size={22} />
      <span dir="auto">
        {seat.name}, the {storyteller.roleName(seat.role)}{seat.believes
          ? ` (thinks: ${storyteller.roleName(seat.believes)})`
          : ''}
      </span>
      {#each seat.effects as { source, text } (`${source}:${text}`)}<Badge tone="warn">{text}</Badge>{/each}
    </p>
  {/if}
  <h3 dir="auto" aria-live="polite">{question.brief}</h3>
  <div class="g-row answers">
    {#each choices as { value, label } (JSON.stringify(value))}
      {const role = $derived(roleIn(value))}
      <button
        class={[
          'g-chip',
          { plain: !role, truth: isAmong(truth, value), suggested: !picks && isAmong(suggested, value) },
        ]}
        aria-pressed={picks ? isAmong(picked, value) : undefined}
        disabled={isSent || (picks !== null && picked.length >= picks.max && !isAmong(picked, value))}
        title={role && storyteller.roleName(role)}
        onclick={() => choose(value)}
      >
        {#if role}<RoleToken id={role} size={22} />{/if}
        <bdi>{label}</bdi>
        {#if isAmong(truth, value)}<Badge tone="good" icon="ui:check">true</Badge>{/if}
        {#if !picks && isAmong(suggested, value)}<Badge tone="accent" icon="ui:lightbulb">
            suggested
          </Badge>{/if}
      </button>
    {/each}
  </div>
  {#if picks}
    <div class="g-row who">
      <span class="g-small">
        {progressOf(picked, picks, suggested)}
      </span>
      <Button
        size="small"
        variant="primary"
        disabled={isSent || picked.length < picks.min}
        onclick={() => answer({ kind: 'list', value: picked })}
      >
        Continue
      </Button>
    </div>
  {/if}
</section>

<style>
  h3 {
    font-size: var(--text-l);
  }
  .who,
  .answers {
    justify-content: center;
    gap: var(--space-1);
  }
  .answers {
    max-height: 30vh;
    padding: 3px;
    overflow-y: auto;
  }
  .plain {
    justify-content: center;
    min-width: 52px;
    padding: var(--space-1) var(--space-3);
    font-size: var(--text-l);
  }
  .suggested,
  [aria-pressed='true'] {
    border-color: var(--accent);
  }
  [aria-pressed='true'] {
    background: var(--accent-soft);
  }
  button:disabled {
    opacity: 0.5;
  }
</style>
