<script lang="ts">
  import { t } from './language.svelte';
  import type { Words } from './types';

  interface Props {
    label: Words;
    checked: boolean;
    onchange?: (checked: boolean) => unknown;
    hint?: Words;
    disabled?: boolean;
  }

  let { label, checked = $bindable(), onchange, hint, disabled }: Props = $props();
</script>

<button
  type="button"
  role="switch"
  aria-checked={checked}
  aria-label={t(label)}
  {disabled}
  onclick={() => (onchange ? onchange(!checked) : (checked = !checked))}
>
  <span class="track"></span>
  <span>
    {t(label)}{#if hint}<span class="hint muted small">{t(hint)}</span>{/if}
  </span>
</button>

<style>
  button {
    display: flex;
    gap: var(--space-2);
    width: fit-content;
    padding: 3px 0;
    border-radius: var(--radius);
  }

  .track {
    flex: none;
    width: 30px;
    height: 18px;
    padding: 2px;
    border: 1px solid var(--line-strong);
    border-radius: 9px;
    background: var(--sunken);

    &::before {
      content: '';
      display: block;
      width: 12px;
      height: 12px;
      border-radius: 50%;
      background: var(--muted);
      transition: translate 0.1s;
    }
  }

  [aria-checked='true'] .track {
    border-color: var(--accent);
    background: var(--accent);

    &::before {
      background: var(--on-accent);
      translate: 12px;
    }
  }

  .hint {
    display: block;
  }
</style>
