<!-- A character's token, name, team and rule text. -->
<script lang="ts">
  import type { Emblem } from '$api/generated';
  import EmblemToken from '../board/EmblemToken.svelte';

  interface Props {
    character: Emblem | null;
    team: Emblem | null;
    size: number;
    lead?: string;
    /** In place of a missing character's name. */
    unknown?: string;
    dead?: boolean;
  }
  const { character, team, size, lead, unknown = 'Unknown', dead = false }: Props = $props();
</script>

<div class="character">
  <EmblemToken emblem={character} {size} {dead} />
  <div>
    {#if lead}<span class="eyebrow">{lead}</span>{/if}
    <span class="title">
      <strong>{character?.name ?? unknown}</strong>
      {#if team}<span class="muted" title={team.about}>{team.name}</span>{/if}
    </span>
  </div>
  {#if character?.about}<p>{character.about}</p>{/if}
</div>

<style>
  .character {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-1) var(--space-3);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
  .title {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--space-2);
  }
  strong {
    font: 600 var(--text-l) / 1.2 var(--font-display);
  }
  p {
    grid-column: 1 / -1;
    margin: 0;
    line-height: 1.4;
    white-space: pre-line;
  }
</style>
