<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import { uiWords } from '@shared/text/common';
  import { run } from '@renderer/state';
  import { keepUnsent } from '@renderer/state/unsent.svelte';
  import { Button, t } from '@renderer/ui';
  import { tableWords } from '@renderer/widgets/shoes/words';

  /** `first` takes the focus, so that an empty table is filled by typing alone. */
  let { personified, first }: { personified: boolean; first: boolean } = $props();

  let name = $state('');
  let field: HTMLInputElement;
  keepUnsent(
    untrack(() => (personified ? 'opponent' : 'actor')),
    () => name,
    (kept) => (name = kept),
  );

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (name.trim()) void run('shoes.add', { name, personified });
    else field.focus();
    name = '';
  }
</script>

<form class="row tight" {onsubmit}>
  <input
    type="text"
    maxlength="500"
    bind:value={name}
    bind:this={field}
    aria-label={t(personified ? tableWords.newOpponent : tableWords.newCharacter)}
    placeholder={t(personified ? tableWords.opponentHint : tableWords.characterHint)}
    {@attach (input) => void (first && input.focus())}
  />
  <Button
    type="submit"
    iconOnly={!first}
    variant={first ? 'primary' : 'ghost'}
    icon={Plus}
    label={uiWords.add}
  />
</form>
