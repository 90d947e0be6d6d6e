/** The words that the spreadsheet and the portal share. */
export const UETDS_WORDS = {
  en: {
    roles: { DRIVER: 'Driver', GUIDE: 'Guide', PASSENGER: 'Passenger' },
    gaps: { NAME: 'name', SEX: 'sex', NATIONALITY: 'nationality', NUMBER: 'passport or ID number' },
  },
  tr: {
    roles: { DRIVER: 'Şoför', GUIDE: 'Rehber', PASSENGER: 'Yolcu' },
    gaps: {
      NAME: 'ad soyad',
      SEX: 'cinsiyet',
      NATIONALITY: 'uyruk',
      NUMBER: 'pasaport veya kimlik no',
    },
  },
};
