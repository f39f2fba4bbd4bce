<script lang="ts">
  import { Icon, Prose } from '../components';

  const { cautions = [] }: { cautions: string[] | undefined } = $props();
</script>

{#each cautions as caution (caution)}
  <p class="caution"><Icon name="ui:triangle-alert" size={15} /><span><Prose text={caution} /></span></p>
{/each}

<style>
  .caution {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-2);
    color: var(--warn);
    font-size: var(--text-s);
  }
</style>
