<!-- What a row is about: its token and its name. -->
<script lang="ts">
  import type { LabSubject } from '$api/generated';
  import { Token } from '$lib/components';

  const { subject, note, size = 28 }: { subject: LabSubject; note?: string | null; size?: number } = $props();
</script>

<span class="subject">
  {#if subject.icon || subject.colour}
    <Token {...subject} {size} decorative />
  {/if}
  <span class="words">
    <span dir="auto">{subject.name}</span>
    {#if note}<small dir="auto">{note}</small>{/if}
  </span>
</span>

<style>
  .subject {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
  }

  .words {
    display: grid;
    font-weight: 560;
    line-height: 1.25;
    text-align: start;
    overflow-wrap: anywhere;
  }

  small {
    color: var(--text-muted);
    font-size: var(--text-xs);
    font-weight: 400;
  }
</style>
