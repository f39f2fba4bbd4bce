<script lang="ts">
  import { Button, Empty, Spinner } from '$lib/components';
  import Toasts from '$lib/components/Toasts.svelte';
  import Join from './Join.svelte';
  import Playing from './Playing.svelte';
  import { visit } from './visit.svelte';

  const PATIENCE_MS = 10_000;
  let isLongGone = $state(false);
  $effect(() => {
    isLongGone = false;
    if (visit.online) return;
    const timer = setTimeout(() => (isLongGone = true), PATIENCE_MS);
    return () => clearTimeout(timer);
  });
  const search = $derived(
    isLongGone ? 'The host has stopped, or you are off its network. Still looking…' : 'Looking for the host…',
  );
</script>

<div class="phone" data-standing={visit.standing}>
  {#if !visit.online && visit.standing !== 'unknown'}
    <p class="offline" role="alert"><Spinner size={14} /> {search}</p>
  {/if}
  {#if visit.standing === 'admitted' && visit.book && visit.scene}
    {#key visit.book.game}<Playing book={visit.book} scene={visit.scene} />{/key}
  {:else}
    <main>
      {#if visit.standing === 'stranger'}
        <Join />
      {:else if visit.standing === 'asking'}
        <Empty icon="wooden-door" title="You have knocked">
          <p role="status">The host will let you in, <bdi>{visit.name}</bdi>. Keep this page open.</p>
          <Button onclick={visit.stopAsking}>Never mind</Button>
        </Empty>
      {:else if visit.standing === 'admitted'}
        <Empty icon="round-table" title="You are in">
          <p role="status">The next game appears here once it is dealt.</p>
        </Empty>
      {:else}
        <p class="muted first" role="status"><Spinner size={18} /> {search}</p>
      {/if}
    </main>
  {/if}
</div>
<Toasts />

<style>
  .phone {
    display: flex;
    flex-direction: column;
    max-width: 640px;
    height: 100%;
    margin: auto;
  }
  main {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: safe center;
    overflow-y: auto;
  }
  .offline,
  .first {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    padding: 6px;
  }
  .offline {
    background: var(--warn-soft);
    color: var(--warn);
    font-size: var(--text-s);
  }
</style>
