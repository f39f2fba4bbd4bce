<script lang="ts">
  import { Button, Icon } from '$lib/components';
  import { WORKSPACES } from '../workspaces';
  import { app } from './app.svelte';
  import Logo from './Logo.svelte';
  import { overlay } from './overlay.svelte';
  import { describe } from './shortcuts';
  import { isLight, theme } from './theme.svelte';
</script>

<nav aria-label="Workspaces">
  <Logo size={34} />
  <div class="workspaces">
    {#each WORKSPACES as { id, title, icon }, index (id)}
      <button
        type="button"
        title="{title} ({describe(`Mod+${index + 1}`)})"
        aria-current={app.workspace === id ? 'page' : undefined}
        onclick={() => app.go(id)}
      >
        <Icon name={icon} size={26} />
        {title}
      </button>
    {/each}
  </div>
  <Button
    variant="ghost"
    icon={isLight() ? 'ui:moon' : 'ui:sun'}
    label="Use the {isLight() ? 'dark' : 'light'} theme"
    onclick={() => (theme.value = isLight() ? 'dark' : 'light')}
  />
  <Button variant="ghost" icon="ui:info" label="About Duskwright" onclick={() => (overlay.open = 'about')} />
</nav>

<style>
  nav {
    display: flex;
    flex-direction: column;
    grid-row: span 2;
    align-items: center;
    gap: var(--space-1);
    padding: 6px 0 var(--space-3);
  }

  .workspaces {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-1);
    padding-top: var(--space-2);
  }

  button {
    display: grid;
    justify-items: center;
    gap: 3px;
    width: 56px;
    padding: 9px 0 6px;
    border-radius: var(--radius-m);
    color: var(--text-faint);
    font-size: var(--text-xs);
    font-weight: 560;
    transition:
      color var(--quick),
      background-color var(--quick);
  }

  button:hover {
    background: var(--hover);
    color: var(--text);
  }

  button[aria-current] {
    background: var(--accent-soft);
    color: var(--accent-strong);
  }
</style>
