<script lang="ts">
  import ImageOff from '@lucide/svelte/icons/image-off';
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import Trash from '@lucide/svelte/icons/trash';
  import { pictureUrl } from '@shared/document/prose/pictures';
  import { pictureWords } from '@shared/document/storage-words';
  import type { Emblem } from '@shared/rules/content/emblems';
  import { Button, Dialog, Face, t } from '@renderer/ui';
  import ShowButton from '@renderer/widgets/player-window/ShowButton.svelte';
  import { addPicture, choosePicture } from './pictures';

  /** A square that takes a picture by click, drop or paste, and enlarges the one that it has. */
  interface Props {
    value: string | null;
    onchange: (picture: string | null) => unknown;
    /** What it is a picture of. */
    name: string;
    /** Shown until there is a picture. */
    emblem?: Emblem;
    size?: number;
  }

  let { value, onchange, name, emblem, size = 72 }: Props = $props();

  let enlarged = $state(false);
  let missing = $state<string | null>(null);
  $effect(() => window.architrame.on('safety.picturesBack', () => (missing = null)));
  const label = $derived(t(value ? pictureWords.enlarge(name) : pictureWords.add));

  async function take(file: File | undefined): Promise<void> {
    const picture = await addPicture(file);
    if (!picture) return;
    missing = null;
    onchange(picture);
  }

  async function choose(): Promise<void> {
    await take(await choosePicture());
  }

  function ondrop(event: DragEvent): void {
    event.preventDefault();
    event.stopPropagation();
    void take(event.dataTransfer?.files[0]);
  }
</script>

<button
  type="button"
  class={['picture', { vacant: !value }]}
  style:--size="{size}px"
  aria-label={label}
  title={value && missing === value ? t(pictureWords.missing) : label}
  onclick={() => (value ? (enlarged = true) : choose())}
  onpaste={(event) => take(event.clipboardData?.files[0])}
  ondragover={(event) => event.preventDefault()}
  {ondrop}
>
  {#if !value && emblem}
    <Face {emblem} size={size - 12} />
    <span class="add"><ImagePlus size={13} aria-hidden="true" /></span>
  {:else if !value}
    <ImagePlus size={20} strokeWidth={1.5} aria-hidden="true" />
  {:else if missing === value}
    <ImageOff size={20} strokeWidth={1.5} aria-hidden="true" />
  {:else}
    <img src={pictureUrl(value)} alt="" onerror={() => (missing = value)} />
  {/if}
</button>

{#if enlarged && value}
  <Dialog title={name} width={760} onclose={() => (enlarged = false)}>
    {#if missing === value}
      <p class="muted">{t(pictureWords.missing)}</p>
    {:else}
      <img class="large" src={pictureUrl(value)} alt={name} />
    {/if}
    {#snippet footer()}
      <ShowButton showing={{ kind: 'picture', picture: value }} />
      <Button icon={ImagePlus} label={pictureWords.replace} onclick={choose} />
      <Button
        variant="danger"
        icon={Trash}
        label={pictureWords.remove}
        onclick={() => {
          enlarged = false;
          onchange(null);
        }}
      />
    {/snippet}
  </Dialog>
{/if}

<style>
  .picture {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-lg);
    color: var(--muted);

    &:hover {
      border-color: var(--accent);
      color: var(--accent);
    }

    img {
      width: var(--size);
      height: var(--size);
      object-fit: cover;
      object-position: 50% 20%;
    }
  }

  .vacant {
    border-style: dashed;
  }

  .add {
    position: absolute;
    right: 3px;
    bottom: 3px;
    display: flex;
  }

  .large {
    max-height: 62vh;
    object-fit: contain;
  }
</style>
