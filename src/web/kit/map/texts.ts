import { defineTexts } from '../language';

export const mapTexts = defineTexts({
  en: {
    map: 'Map',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    streets: 'Show streets',
    streetsHint: (host: string) => `Your browser loads them from ${host}`,
    position: 'Coordinates',
    positionHint: 'Click the map, drag the marker, or paste coordinates or a map link.',
    advice: 'Write the latitude and the longitude, like 38.6431, 34.8289',
  },
  tr: {
    map: 'Harita',
    zoomIn: 'Yakınlaştır',
    zoomOut: 'Uzaklaştır',
    streets: 'Sokakları göster',
    streetsHint: (host) => `Tarayıcınız bunları ${host} adresinden yükler`,
    position: 'Koordinatlar',
    positionHint:
      'Haritaya tıklayın, işareti sürükleyin ya da koordinat veya harita bağlantısı yapıştırın.',
    advice: 'Enlem ve boylamı 38.6431, 34.8289 biçiminde yazın',
  },
});
