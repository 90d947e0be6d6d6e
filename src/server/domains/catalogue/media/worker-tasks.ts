import { defineMessage } from '../../../../shared/message';
import { defineTask, type Limits } from '../../../platform/workers/task';

const imageTooHeavy = defineMessage<Limits>('image_too_heavy', {
  en: ({ seconds, megabytes }) =>
    `This image cannot be converted within the limits of ${seconds} seconds and ${megabytes} MB of memory. Save it at a smaller size.`,
  tr: ({ seconds, megabytes }) =>
    `Bu görsel ${seconds} saniye ve ${megabytes} MB bellek sınırları içinde dönüştürülemiyor. Daha küçük boyutta kaydedin.`,
});

const svgTooHeavy = defineMessage<Limits>('svg_too_complex', {
  en: ({ seconds, megabytes }) =>
    `This SVG is too complex to draw within the limits of ${seconds} seconds and ${megabytes} MB of memory. Export it as PNG and upload that.`,
  tr: ({ seconds, megabytes }) =>
    `Bu SVG, ${seconds} saniye ve ${megabytes} MB bellek sınırları içinde çizilemeyecek kadar karmaşık. PNG olarak dışa aktarıp yeniden yükleyin.`,
});

export const rasterTask = defineTask({
  name: 'raster',
  lane: 'uploads',
  seconds: 90,
  load: async () => (await import('./convert-image')).convertRaster,
  tooHeavy: (limits) => ({ path: 'file', message: imageTooHeavy(limits) }),
});

export const svgTask = defineTask({
  name: 'svg',
  lane: 'uploads',
  seconds: 10,
  load: async () => (await import('./convert-image')).convertSvg,
  tooHeavy: (limits) => ({ path: 'file', message: svgTooHeavy(limits) }),
});

/**
 * The input is a copy that Kervan has made, so this task need not queue behind uploads while a
 * reseller waits for the image.
 */
export const jpegTask = defineTask({
  name: 'jpeg',
  lane: 'documents',
  seconds: 10,
  load: async () => (await import('./raster')).asJpeg,
  tooHeavy: (limits) => ({ message: imageTooHeavy(limits) }),
});
