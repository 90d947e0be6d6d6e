import { defineMessage, fixedMessage } from '../../message';

export const imageTooLarge = fixedMessage('image_too_large', {
  en: 'Images must not exceed 10 MB.',
  tr: 'Görseller 10 MB’ı aşmamalıdır.',
});

export const emptyFile = fixedMessage('empty_file', {
  en: 'This file is empty.',
  tr: 'Bu dosya boş.',
});

export const notAnImage = fixedMessage('not_an_image', {
  en: 'This file is not a PNG, GIF, JPEG, WebP or SVG image.',
  tr: 'Bu dosya PNG, GIF, JPEG, WebP veya SVG biçiminde bir görsel değil.',
});

export const otherFormat = defineMessage<{ format: string }>('unsupported_format', {
  en: ({ format }) => `${format} files are not accepted. Use PNG, GIF, JPEG, WebP or SVG.`,
  tr: ({ format }) =>
    `${format} dosyaları kabul edilmiyor. PNG, GIF, JPEG, WebP veya SVG kullanın.`,
});

export const heicPhoto = fixedMessage('heic_photo', {
  en: 'This is a HEIC photo, which most browsers cannot show. Export it as JPEG and upload that.',
  tr: 'Bu bir HEIC fotoğrafı; çoğu tarayıcı gösteremez. JPEG olarak dışa aktarıp yeniden yükleyin.',
});

export const videoFile = fixedMessage('video_file', {
  en: 'This is a video file. Put it on a video site, and add it here by its link.',
  tr: 'Bu bir video dosyası. Bir video sitesine yükleyip bağlantısını buraya ekleyin.',
});

export const damagedImage = defineMessage<{ format: string }>('damaged_image', {
  en: ({ format }) => `This ${format} file is cut short or damaged. Save or download it again.`,
  tr: ({ format }) =>
    `Bu ${format} dosyası yarım kalmış veya bozuk. Yeniden kaydedin ya da indirin.`,
});

export const tooManyPixels = defineMessage<{ width: number; height: number; frames: number }>(
  'too_many_pixels',
  {
    en: ({ width, height, frames }) =>
      `Images must not exceed 50 megapixels. This one is ${width} × ${height}` +
      (frames > 1 ? ` in each of ${frames} frames.` : '.'),
    tr: ({ width, height, frames }) =>
      `Görseller 50 megapikseli aşmamalıdır. Bu görsel ${width} × ${height} piksel` +
      (frames > 1 ? ` ve ${frames} kare.` : '.'),
  },
);

export const svgTooComplex = fixedMessage('svg_too_complex', {
  en: 'This SVG is too complex to draw. Export it as PNG and upload that.',
  tr: 'Bu SVG çizilemeyecek kadar karmaşık. PNG olarak dışa aktarıp yeniden yükleyin.',
});

export const notAVideoLink = fixedMessage('not_a_video_link', {
  en: 'Enter the video’s full link, starting with https://',
  tr: 'Videonun https:// ile başlayan tam bağlantısını girin',
});
