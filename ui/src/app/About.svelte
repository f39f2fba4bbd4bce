<script lang="ts">
  import { api } from '$api';
  import { Button, Dialog } from '$lib/components';
  import { UNOFFICIAL } from '$lib/disclaimer';
  import Logo from './Logo.svelte';
  import { closeOverlay, overlay } from './overlay.svelte';
</script>

<Dialog open title="About Duskwright" width={560} onclose={closeOverlay}>
  {#await api.shell.about() then about}
    <div class="lead">
      <Logo size={84} />
      <div>
        <p>A studio for people who design hidden-role games.</p>
        <p class="muted">Version {about.version}, free software under the MIT licence.</p>
      </div>
    </div>
    <dl>
      <dt>Rule language</dt>
      <dd>
        w5logic is the language of the Werewolf project by Garados007. Duskwright implements it independently
        and extends it.
      </dd>
      <dt>Clocktower</dt>
      <dd>
        {UNOFFICIAL}
      </dd>
      <dt>Icons</dt>
      <dd>
        game-icons.net, by Lorc, Delapouite and its other artists, under CC BY 3.0. Lucide, under the ISC
        licence.
      </dd>
      <dt>Fonts</dt>
      <dd>Fraunces, Inter and JetBrains Mono, under the SIL Open Font License 1.1.</dd>
      <dt>Your sessions</dt>
      <dd><code>{about.data_dir}</code></dd>
    </dl>
  {/await}
  {#snippet actions()}
    <Button icon="ui:scroll-text" onclick={() => (overlay.open = 'licences')}>Licences</Button>
    <Button icon="ui:bug" onclick={() => (overlay.open = 'report')}>Report a problem</Button>
  {/snippet}
</Dialog>

<style>
  .lead {
    display: flex;
    align-items: center;
    gap: var(--space-4);
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-3) var(--space-4);
    margin: var(--space-4) 0 0;
    font-size: var(--text-s);
  }

  dt {
    font-weight: 600;
  }

  dd {
    margin: 0;
    color: var(--text-muted);
    overflow-wrap: anywhere;
  }
</style>
