<script lang="ts">
  import { dieAtStep, stepOf, writeDie, type Die as TraitDie } from '@shared/rules/dice/die';
  import Die from './Die.svelte';
  import Field, { type Labelled } from './Field.svelte';
  import { t } from './language.svelte';
  import { roam } from './options';

  interface Props extends Labelled {
    value: TraitDie;
    onchange?: (die: TraitDie) => unknown;
    /** Offers d4−2. */
    unskilled?: boolean;
    /** Offers the steps past d12, one beyond the present one. */
    beyond?: boolean;
  }

  let { value = $bindable(), onchange, unskilled = false, beyond = false, ...labelled }: Props = $props();

  const D12 = 5;
  /** The step of each digit, such that typing 10 or 12 ends on that die. */
  const TYPED: Record<string, number> = { 4: 1, 6: 2, 8: 3, 1: 4, 0: 4, 2: D12 };
  const step = $derived(stepOf(value));
  const steps = $derived([
    ...(unskilled || step === 0 ? [0] : []),
    ...[1, 2, 3, 4, D12],
    ...[step - 1, step, ...(beyond ? [Math.max(step, D12) + 1] : [])].filter((one) => one > D12),
  ]);

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const chord = event.ctrlKey || event.metaKey || event.altKey;
    // By position first, for AZERTY.
    const typed = chord ? undefined : TYPED[/^Digit(\d)$/.exec(event.code)?.[1] ?? event.key];
    if (typed === undefined) return roam(event, 'horizontal')?.click();
    event.preventDefault();
    const button = event.currentTarget.querySelectorAll('button')[steps.indexOf(typed)];
    button?.focus();
    button?.click();
  }
</script>

<Field {...labelled}>
  <div role="radiogroup" tabindex="-1" aria-label={t(labelled.label)} {onkeydown}>
    {#each steps as one (one)}
      {const die = $derived(dieAtStep(one))}
      <button
        type="button"
        role="radio"
        aria-label={writeDie(die)}
        aria-checked={one === step}
        tabindex={one === step ? 0 : -1}
        onclick={() => (onchange ? onchange(die) : (value = die))}
      >
        <Die {die} size="small" tone={one === step ? 'accent' : 'neutral'} />
      </button>
    {/each}
  </div>
</Field>

<style>
  [role='radiogroup'] {
    display: flex;
  }

  button {
    display: flex;
    padding: 3px;
    border-radius: var(--radius);

    &:hover {
      background: var(--hover);
    }

    &[aria-checked='false'] :global(path) {
      fill: none;
      stroke: var(--line-strong);
    }

    &[aria-checked='true'] :global(path) {
      fill: var(--accent);
    }

    &[aria-checked='true'] :global(text) {
      fill: var(--on-accent);
    }
  }
</style>
