import { defineTexts } from '../../../kit/language';

export const placeTexts = defineTexts({
  en: {
    title: 'Places',
    description: 'Meeting points, pick-up hotels, stops and venues.',
    add: 'New place',
    searchHint: 'Name or address',
    visibility: 'Visible to',
    visibilities: { SHARED: 'Everyone', PRIVATE: 'One organization' },
    own: 'Only your organization sees the places that you add.',
    shared: 'This place is shared, so only the platform can change it.',
    ownerHint: 'Leave it empty to share the place with every organization',
    fields: {
      category: 'Category',
      destination: 'Destination',
      address: 'Address',
      organization: 'Private to',
    },
  },
  tr: {
    title: 'Mekânlar',
    description: 'Buluşma noktaları, alış otelleri, duraklar ve etkinlik mekânları.',
    add: 'Yeni mekân',
    searchHint: 'Ad veya adres',
    visibility: 'Kimler görür',
    visibilities: { SHARED: 'Herkes', PRIVATE: 'Tek kuruluş' },
    own: 'Eklediğiniz mekânları yalnızca kuruluşunuz görür.',
    shared: 'Bu ortak bir mekândır; yalnızca platform değiştirebilir.',
    ownerHint: 'Tüm kuruluşlarla paylaşmak için boş bırakın',
    fields: {
      category: 'Kategori',
      destination: 'Destinasyon',
      address: 'Adres',
      organization: 'Ait olduğu kuruluş',
    },
  },
});
