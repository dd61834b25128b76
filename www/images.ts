// Takes the images that are pasted or dropped on a view, which a terminal's text cannot carry.
import type { UploadImage } from '../pkg/protocol.d.ts';

/** Far above what Harness stores, so a file that is cut here is still refused for its size. */
const MAX_READ_BYTES = 32 * 1024 * 1024;

export function takeImages(element: HTMLElement, take: (image: UploadImage) => void, signal: AbortSignal): void {
  function read(event: Event, transfer: DataTransfer | null): void {
    const images = [...(transfer?.files ?? [])].filter(({ type }) => type.startsWith('image/'));
    if (images.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    for (const file of images) {
      const reader = new FileReader();
      reader.addEventListener('load', () => take({ name: file.name, base64: String(reader.result).split(',')[1] ?? '' }));
      reader.readAsDataURL(file.slice(0, MAX_READ_BYTES));
    }
  }

  const options = { capture: true, signal };
  element.addEventListener('paste', (event) => {
    // An office program puts a picture of copied text beside the text.
    if (!event.clipboardData?.types.includes('text/rtf')) read(event, event.clipboardData);
  }, options);
  element.addEventListener('dragover', (event) => event.preventDefault(), options);
  element.addEventListener('drop', (event) => read(event, event.dataTransfer), options);
}
