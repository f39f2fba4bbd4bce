<script lang="ts">
  import { monogramOf } from '../monogram';
  import Icon from './Icon.svelte';

  interface Props {
    name: string;
    icon?: string | null;
    /** A `data:` URL. The icon, or else the monogram, stands in if it does not load. */
    image?: string | null;
    /** In place of the name's usual one. */
    monogram?: string;
    /** The team's. */
    colour?: string | null;
    size?: number;
    dead?: boolean;
    /** Face down. */
    unknown?: boolean;
    selected?: boolean;
    showName?: boolean;
    /** Its name stands beside it, so it neither shows that nor reads it out. */
    decorative?: boolean;
  }

  const {
    name,
    icon,
    image,
    monogram,
    colour,
    size = 72,
    dead,
    unknown,
    selected,
    decorative,
    showName = !decorative,
  }: Props = $props();

  let brokenImage = $state<string | null>();
  // A mode is untrusted, and its colour goes into a style.
  const team = $derived(colour && !unknown && CSS.supports('color', colour) ? colour : undefined);
</script>

<span
  class={['token', { dead, unknown, selected }]}
  style:--size="{size}px"
  style:--team={team}
  aria-hidden={decorative}
>
  <span class="disc" title={showName ? undefined : name}>
    {#if image && image !== brokenImage && !unknown}
      <img src={image} alt="" draggable="false" onerror={() => (brokenImage = image)} />
    {:else if icon && !unknown}
      <Icon name={icon} size="60%" />
    {:else}
      <span class="monogram" aria-hidden="true" data-letters={unknown ? '?' : (monogram ?? monogramOf(name))}
      ></span>
    {/if}
    {#if dead}<span class="shroud"><Icon name="death-skull" size="68%" label="Dead" /></span>{/if}
  </span>
  <span class={showName ? 'name' : 'visually-hidden'} dir="auto">{name}</span>
</span>

<style>
  .token {
    --team: #86694a;

    position: relative;
    display: inline-flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    gap: var(--space-1);
    vertical-align: middle;
  }

  /* Parchment in both themes, like the cardboard that it stands for. */
  .disc {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    width: var(--size);
    height: var(--size);
    border: max(2px, var(--size) * 0.055) solid var(--team);
    border-radius: 50%;
    background: radial-gradient(circle at 38% 28%, #fdf4e0, #ecd9b3 62%, #d5ba8a);
    box-shadow:
      inset 0 0 0 1px rgb(60 35 10 / 28%),
      0 2px calc(var(--size) * 0.12) rgb(0 0 0 / 38%);
    color: color-mix(in srgb, var(--team) 58%, #1a0f08);
    transition: box-shadow var(--quick);
  }

  img {
    width: 100%;
    height: 100%;
    border-radius: 50%;
    object-fit: contain;
  }

  .monogram::before {
    font: 600 calc(var(--size) * 0.36) / 1 var(--font-display);
    white-space: nowrap;
    content: attr(data-letters);
  }

  .unknown .monogram::before {
    font-size: calc(var(--size) * 0.46);
  }

  .unknown .disc {
    border-color: #6b5240;
    background: radial-gradient(circle at 38% 28%, #4d3535, #2b1c20 75%);
    color: #c9a877;
  }

  .dead .disc {
    border-color: color-mix(in srgb, var(--team) 45%, #4a4441);
    background: radial-gradient(circle at 38% 28%, #938b81, #6a635b);
    color: #2e2925;
  }

  .dead img {
    filter: grayscale(0.85);
    opacity: 0.7;
  }

  .shroud {
    position: absolute;
    top: -12%;
    left: 34%;
    display: flex;
    align-items: center;
    justify-content: center;
    width: 32%;
    height: 48%;
    padding-bottom: 10%;
    background: #1b1518;
    color: #e6dccd;
    clip-path: polygon(0 0, 100% 0, 100% 100%, 50% 78%, 0 100%);
  }

  .selected .disc {
    box-shadow:
      0 0 0 2px var(--bg),
      0 0 0 4px var(--accent),
      0 0 20px 4px color-mix(in srgb, var(--accent) 50%, transparent);
  }

  .name {
    display: -webkit-box;
    max-width: max(72px, var(--size) * 1.45);
    overflow: hidden;
    font-size: clamp(var(--text-xs), var(--size) * 0.18, var(--text-l));
    font-weight: 560;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
