<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { Hover } from './hover.svelte';
  import Kbd from './Kbd.svelte';
  import { ariaKey } from './key-names';
  import { t } from './language.svelte';
  import { platform } from './platform';
  import { shortcuts } from './shortcuts.svelte';
  import Tip from './Tip.svelte';
  import type { Icon, Words } from './types';

  interface Props extends HTMLButtonAttributes {
    label: Words;
    variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
    size?: 'small' | 'medium' | 'large';
    icon?: Icon;
    /** The label becomes the accessible name and the tooltip. */
    iconOnly?: boolean;
    /** Shown on the button, and bound while it is mounted and enabled. */
    key?: string;
    tip?: Words | Snippet;
    element?: HTMLButtonElement;
    /** Shown after the label. */
    children?: Snippet;
  }

  let {
    label,
    icon: Glyph,
    iconOnly = false,
    variant = iconOnly ? 'ghost' : 'secondary',
    size = 'medium',
    key,
    tip,
    element = $bindable(),
    children,
    ...rest
  }: Props = $props();

  const hover = new Hover();

  shortcuts(() => (key && !rest.disabled ? [{ key, label, run: () => element?.click() }] : []));
</script>

{#snippet named()}
  <span class="row">
    {t(label)}{#if key}<Kbd {key} />{/if}
  </span>
{/snippet}

<button
  type="button"
  aria-label={iconOnly ? t(label) : undefined}
  aria-keyshortcuts={key && ariaKey(key, platform())}
  {...rest}
  class={['button', `is-${variant}`, `is-${size}`, { square: iconOnly }, rest.class]}
  bind:this={element}
  {@attach (iconOnly || tip) && hover.watch}
>
  {#if Glyph}<Glyph size={size === 'small' ? 14 : 16} aria-hidden="true" />{/if}
  {#if !iconOnly}
    <span class="truncate">{t(label)}</span>
    {@render children?.()}
    {#if key}<Kbd {key} quiet />{/if}
  {/if}
</button>
{#if hover.anchor}<Tip {hover} tip={tip ?? named} />{/if}

<style>
  .button {
    display: inline-flex;
    flex-shrink: 0;
    align-items: center;
    justify-content: center;
    gap: 6px;
    width: fit-content;
    max-width: 100%;
    height: var(--control);
    padding: 0 10px;
    border: 1px solid transparent;
    border-radius: var(--radius);
    font: 500 var(--text-md) / 1.3 var(--font-text);
    user-select: none;

    &:hover:enabled {
      background-image: linear-gradient(var(--hover) 0 0);
    }

    &:active:enabled {
      translate: 0 1px;
    }
  }

  .is-small {
    gap: 5px;
    height: var(--control-small);
    padding: 0 7px;
    font-size: var(--text-sm);
  }

  .is-large {
    height: calc(var(--control) + 8px);
    padding: 0 var(--space-4);
    font-size: calc(var(--text-md) + 1px);
  }

  .square {
    padding: 0;
    width: var(--control);

    &.is-small {
      width: var(--control-small);
    }
  }

  .is-secondary,
  .is-danger {
    border-color: color-mix(in srgb, var(--line-strong) 70%, transparent);
    background-color: var(--raised);
  }

  .is-primary {
    --kbd: var(--on-accent);
    --hover: #ffffff20;
    background-color: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }

  .is-ghost {
    color: var(--muted);

    &:hover:enabled {
      color: var(--text);
    }
  }

  .is-danger {
    color: var(--danger);
  }

  .button:not(.is-primary):is([aria-pressed='true'], [aria-expanded='true']) {
    background-color: var(--accent-soft);
    color: var(--accent);
  }
</style>
