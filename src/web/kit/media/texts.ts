import { coded, type HistoryWording } from '../history';
import { defineTexts, useTexts } from '../language';

export const mediaTexts = defineTexts({
  en: {
    drop: 'Drop images here, or',
    choose: 'Choose files',
    formats: 'PNG, GIF, JPEG, WebP or SVG, up to 10 MB each',
    addVideo: 'Add a video link',
    videoLink: 'Link',
    videoHint: 'To the video on YouTube, Vimeo or any other site',
    items: 'Images and videos',
    none: 'No images yet',
    uploading: (name: string) => `Uploading ${name}`,
    dismiss: (name: string) => `Dismiss: ${name}`,
    makeMain: (name: string) => `Make this the main one: ${name}`,
    edit: (name: string) => `Edit ${name}`,
    altHint: 'What it shows, for those who cannot see it',
    noAlt: 'No alt text',
    subject: 'Media',
    fields: { type: 'Media type', alt: 'Alt text', videoUrl: 'Link', place: 'Ordinal' },
    types: { MAIN: 'Main', HERO: 'Hero', GALLERY: 'Gallery', ICON: 'Icon' },
  },
  tr: {
    drop: 'Görselleri buraya bırakın veya',
    choose: 'Dosya seçin',
    formats: 'PNG, GIF, JPEG, WebP veya SVG; her biri en fazla 10 MB',
    addVideo: 'Video bağlantısı ekle',
    videoLink: 'Bağlantı',
    videoHint: 'Videonun YouTube, Vimeo veya başka bir sitedeki adresi',
    items: 'Görseller ve videolar',
    none: 'Henüz görsel yok',
    uploading: (name) => `${name} yükleniyor`,
    dismiss: (name) => `Kapat: ${name}`,
    makeMain: (name) => `Ana medya yap: ${name}`,
    edit: (name) => `Düzenle: ${name}`,
    altHint: 'Göremeyenler için, ne gösterdiğini yazın',
    noAlt: 'Alternatif metin yok',
    subject: 'Medya',
    fields: { type: 'Medya türü', alt: 'Alternatif metin', videoUrl: 'Bağlantı', place: 'Sıra' },
    types: { MAIN: 'Ana', HERO: 'Kapak', GALLERY: 'Galeri', ICON: 'Simge' },
  },
});

/** The history's wording for a record's media. */
export function useMediaHistory(): Required<Pick<HistoryWording, 'fields' | 'subjects'>> {
  const { fields, types, subject } = useTexts(mediaTexts);
  return {
    fields: {
      'Media.type': coded(fields.type, types),
      alt: fields.alt,
      videoUrl: fields.videoUrl,
      place: fields.place,
    },
    subjects: { Media: subject },
  };
}
