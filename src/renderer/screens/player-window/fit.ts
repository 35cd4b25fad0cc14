import type { Attachment } from 'svelte/attachments';

const HALVINGS = 7;

/**
 * Gives an element the largest type at which its content fits, between two sizes in hundredths of the scene's
 * height. Nobody can scroll a screen from across a room. `_content` is there to run it again when it changes.
 */
export function fitted(least: number, most: number, _content: unknown): Attachment<HTMLElement> {
  return (element) => {
    const fitsAt = (size: number): boolean => {
      element.style.fontSize = `${size}cqh`;
      return (
        element.scrollHeight <= element.clientHeight + 1 && element.scrollWidth <= element.clientWidth + 1
      );
    };
    const fit = (): void => {
      // A scrollbar left by a size that was too large would narrow the lines, and so keep itself needed.
      element.style.overflow = 'hidden';
      if (fitsAt(most)) return;
      let [low, high] = [least, most];
      for (let step = 0; step < HALVINGS; step++) {
        const middle = (low + high) / 2;
        if (fitsAt(middle)) low = middle;
        else high = middle;
      }
      if (!fitsAt(low)) element.style.overflow = '';
    };
    const stop = new AbortController();
    const sizes = new ResizeObserver(fit);
    sizes.observe(element, { box: 'border-box' });
    element.addEventListener('load', fit, { capture: true, signal: stop.signal });
    document.fonts.addEventListener('loadingdone', fit, { signal: stop.signal });
    const frame = requestAnimationFrame(fit);
    return () => {
      stop.abort();
      sizes.disconnect();
      cancelAnimationFrame(frame);
    };
  };
}
