// Puts images into Harness's store, and checks that a message may carry them.
import { readFile, stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import type { ImageAttachmentRef, ImageMediaType } from '@deepseek-ai/dsh-attachment';
import type { ImageAdmission, ImageRefusal } from '../../../pkg/protocol.d.ts';
import type { Handlers } from '../../driver/link.ts';
import type { Bridge } from '../bridge.ts';
import type { Caller } from '../capability.ts';
import { folderOf } from './writing-files.ts';

/** Harness wants the type declared, and a file's name may lie about it. */
const SIGNATURES: [ImageMediaType, RegExp][] = [['image/png', /^.PNG/], ['image/jpeg', /^\xff\xd8/], ['image/gif', /^GIF8/], ['image/webp', /^RIFF.{4}WEBP/s]];

const refused = (data: ImageRefusal): ImageAdmission => ({ type: 'refused', data });

export function imageCalls(bridge: Bridge): Handlers<Caller> {
  async function store(name: string, bytes: number, read: () => Buffer | Promise<Buffer>): Promise<ImageAdmission> {
    const attachments = bridge.need('attachments');
    const { maxImageBytes, maxImageDimension } = attachments.imageLimits;
    if (bytes > maxImageBytes) return refused({ type: 'tooManyBytes', data: maxImageBytes });
    const data = await read();
    const mediaType = SIGNATURES.find(([, signature]) => signature.test(data.toString('latin1', 0, 12)))?.[0];
    if (!mediaType) return refused({ type: 'notAnImage' });
    try {
      return { type: 'stored', data: { ...(await attachments.saveImage({ data, mediaType, name })), name } };
    } catch (error) {
      if ((error as { code?: unknown }).code !== 'IMAGE_DIMENSION_TOO_LARGE') throw error;
      return refused({ type: 'tooManyPixels', data: maxImageDimension });
    }
  }

  return {
    async 'image.storeFile'({ path }, { hub }) {
      const file = resolve(folderOf(hub), path);
      const stats = await stat(file).catch((error: NodeJS.ErrnoException) => {
        if (error.code !== 'ENOENT') throw error;
      });
      if (!stats) return refused({ type: 'noFile', data: file });
      return stats.isFile() ? store(basename(file), stats.size, () => readFile(file)) : refused({ type: 'notAnImage' });
    },
    'image.upload': ({ name, base64 }) => store(name, Buffer.byteLength(base64, 'base64'), () => Buffer.from(base64, 'base64')),
    async 'image.check'({ images }, { hub, signal }) {
      const attachments = bridge.need('attachments');
      const { maxImagesPerMessage, maxMessageImageBytes } = attachments.imageLimits;
      const choice = hub.conversation.selection.current;
      const model = choice && (await bridge.need('llm').resolveModelInfo(choice.provider, choice.model, signal));
      if (model?.inputModalities?.includes('image') === false) return { type: 'textOnly', data: model.id };
      if (images.length > maxImagesPerMessage) return { type: 'tooManyImages', data: maxImagesPerMessage };
      if (images.reduce((sum, { bytes }) => sum + bytes, 0) > maxMessageImageBytes) return { type: 'tooManyBytes', data: maxMessageImageBytes };
      // A draft may name an image that this Harness does not have, which would fail every later turn.
      await Promise.all(images.map((image) => attachments.readImage(image as ImageAttachmentRef, signal)));
      return null;
    },
  };
}
