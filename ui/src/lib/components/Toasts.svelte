<script lang="ts">
  import { attempt, dismiss, toasts, type Toast } from '../toasts.svelte';
  import Button from './Button.svelte';
  import Icon from './Icon.svelte';
  import Prose from './Prose.svelte';
  import { toastLayer } from './toast-layer.svelte';

  const ICONS = { neutral: 'ui:info', success: 'ui:circle-check', error: 'ui:circle-alert' };

  function expire(toast: Toast, element: HTMLElement): (() => void) | undefined {
    if (toast.tone === 'error') return;
    const timer = setInterval(
      () => element.matches(':hover, :focus-within') || dismiss(toast.id),
      toast.undo ? 10_000 : 5000,
    );
    return () => clearInterval(timer);
  }

  function undo(toast: Toast): void {
    dismiss(toast.id);
    void attempt(() => toast.undo?.());
  }
</script>

<div>
  <section
    class="toasts"
    aria-label="Messages"
    aria-live="polite"
    {@attach (list) => void (toastLayer() ?? document.body).append(list)}
  >
    {#each toasts() as toast (toast.id)}
      <div class={['toast', toast.tone]} {@attach (element) => expire(toast, element)}>
        <span class="sign"><Icon name={ICONS[toast.tone ?? 'neutral']} size={18} /></span>
        <p><Prose text={toast.text} /></p>
        {#if toast.undo}<Button size="small" icon="ui:undo-2" onclick={() => undo(toast)}>Undo</Button>{/if}
        <Button variant="ghost" size="small" icon="ui:x" label="Dismiss" onclick={() => dismiss(toast.id)} />
      </div>
    {/each}
  </section>
</div>

<style>
  .toasts {
    position: fixed;
    right: var(--space-4);
    /* Clear of the strips that run along the foot: a form's buttons, the timeline, the chat. */
    bottom: 104px;
    z-index: 100;
    display: flex;
    flex-direction: column;
    align-items: flex-end;
    gap: var(--space-2);
    pointer-events: none;
  }

  /* A dialog's buttons are at its foot. */
  :global(dialog) .toasts {
    inset: var(--space-1) 0 auto;
    align-items: center;
  }

  .toast {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    max-width: 520px;
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    border: 1px solid var(--border-strong);
    border-radius: var(--radius-m);
    background: var(--surface-raised);
    box-shadow: var(--shadow-2);
    pointer-events: auto;
    animation: appear var(--quick);
  }

  p {
    max-height: 30vh;
    overflow: auto;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  .sign {
    display: flex;
    color: var(--accent);
  }

  .success .sign {
    color: var(--good);
  }

  .error {
    border-color: var(--bad);
  }

  .error .sign {
    color: var(--bad);
  }
</style>
