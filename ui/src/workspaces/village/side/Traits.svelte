<!-- What the selected object provides, carries, feels and is. -->
<script lang="ts">
  import type { WorldInspection, WorldValue } from '$api/generated';
  import { Badge, Button, Checkbox } from '$lib/components';
  import { village } from '../village.svelte';
  import LineLink from './LineLink.svelte';
  import ValueInput from './ValueInput.svelte';

  const { subject }: { subject: WorldInspection } = $props();
</script>

{#snippet link([id, name]: [number, string])}
  <Button variant="ghost" size="small" disabled={id < 0} onclick={() => village.select(id)}>{name}</Button>
{/snippet}

{#snippet row({ name, doc, value, is_state, object }: WorldValue)}
  <li title={doc}>
    {#if is_state}
      <Checkbox
        label={name}
        checked={value !== 0}
        onchange={(checked) =>
          village.edit({ kind: 'set', object: subject.id, property: name, value: Number(checked) })}
      />
    {:else}
      <span class="truncate">{name}</span>
      {#if object}{@render link(object)}{:else}<ValueInput object={subject.id} property={name} {value} />{/if}
    {/if}
  </li>
{/snippet}

{#if subject.provides.length > 0}
  <h3 class="eyebrow">Provides</h3>
  <ul>
    {#each subject.provides as { name, meets, is_offered } (name.text)}
      <li>
        <span>
          <LineLink line={name} />
          {#if meets.length > 0}<span class="muted">for {meets.join(', ')}</span>{/if}
        </span>
        <Badge tone={is_offered ? 'good' : 'neutral'}>{is_offered ? 'now' : 'not now'}</Badge>
      </li>
    {/each}
  </ul>
{/if}
{#if subject.load.length > 0}
  <h3 class="eyebrow">Carries</h3>
  {#each subject.load as item (item[0])}{@render link(item)}{/each}
{/if}
{#if subject.affinities.length > 0}
  <h3 class="eyebrow">Affinities</h3>
  <ul>
    {#each subject.affinities as { name, value, object } (object?.[0] ?? name)}
      <li class="affinity">
        {#if object}{@render link(object)}{:else}<span class="truncate">{name}</span>{/if}
        <span class="bar">
          <i class={{ hate: value < 0 }} style:width="{Math.min(50, Math.abs(value))}%"></i>
        </span>
        {#if object}<span class="number">{value}</span>{:else}<ValueInput
            object={subject.id}
            property={name}
            {value}
          />{/if}
      </li>
    {/each}
  </ul>
{/if}
<h3 class="eyebrow">Properties</h3>
<ul>
  {#each subject.properties as property (property.name)}{@render row(property)}{:else}<li class="muted">
      It has none.
    </li>{/each}
</ul>

<style>
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    min-height: 25px;
  }

  .affinity {
    display: grid;
    grid-template-columns: 96px minmax(0, 1fr) 52px;
    justify-items: start;
  }

  .bar {
    position: relative;
    width: 100%;
    height: 6px;
    border-radius: 3px;
    background: var(--surface-sunken);
  }

  i {
    position: absolute;
    left: 50%;
    height: 100%;
    background: var(--good);
  }

  .hate {
    right: 50%;
    left: auto;
    background: var(--bad);
  }

  .number {
    justify-self: end;
    padding-right: 5px;
  }
</style>
