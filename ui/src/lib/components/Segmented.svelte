<script lang="ts" generics="T">
  interface Props {
    label: string;
    hideLabel?: boolean;
    value: T;
    options: readonly { value: T; label: string }[];
    onchange?: (value: T) => void;
  }

  let { label, hideLabel, value = $bindable(), options, onchange }: Props = $props();
  const id = $props.id();

  function choose(chosen: T): void {
    value = chosen;
    onchange?.(chosen);
  }
</script>

<div class="segmented">
  <span {id} class={hideLabel ? 'visually-hidden' : 'caption'}>{label}</span>
  <div role="radiogroup" aria-labelledby={id}>
    {#each options as option, index (index)}
      <label class={{ chosen: option.value === value }}>
        <input
          type="radio"
          name={id}
          checked={option.value === value}
          onchange={() => choose(option.value)}
        />
        {option.label}
      </label>
    {/each}
  </div>
</div>

<style>
  .segmented {
    position: relative;
    display: grid;
    justify-items: start;
    gap: var(--space-1);
  }

  .caption,
  label {
    color: var(--text-muted);
    font-size: var(--text-s);
    font-weight: 540;
  }

  [role='radiogroup'] {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    padding: 2px;
    border: 1px solid var(--border);
    border-radius: 8px;
    background: var(--surface-sunken);
  }

  label {
    position: relative;
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 28px;
    padding: 0 var(--space-3);
    border-radius: var(--radius-s);
  }

  label:hover {
    color: var(--text);
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }

  label.chosen {
    background: var(--surface-raised);
    box-shadow: inset 0 0 0 1px var(--accent);
    color: var(--accent-strong);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    outline: 0;
    appearance: none;
    cursor: pointer;
  }
</style>
