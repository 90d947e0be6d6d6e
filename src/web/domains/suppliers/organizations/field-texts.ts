import { kindName } from '../../../../shared/suppliers/documents/kinds';
import { LICENSE_TYPES, type LicenseType } from '../../../../shared/suppliers/organizations/enums';
import type { Locale } from '../../../../shared/language';
import { defineTexts } from '../../../kit/language';

function licenseNames(locale: Locale): Record<LicenseType, string> {
  return Object.fromEntries(LICENSE_TYPES.map((type) => [type, kindName(type, locale)])) as Record<
    LicenseType,
    string
  >;
}

/** The names of an organization's details, the same at registration and ever after. */
export const fieldTexts = defineTexts({
  en: {
    company: {
      name: 'Company name',
      legalTitle: 'Legal title',
      organizationType: 'Organization type',
      companyType: 'Company type',
      country: 'Country',
      city: 'City',
      taxOffice: 'Tax office',
      taxNumber: 'Tax number',
      iban: 'IBAN for payouts',
      website: 'Website',
      replyEmail: 'Address for guests’ replies',
      licenses: 'Licences',
    },
    replyEmailHint:
      'Guests see this address on their voucher and their own page, and their replies to e-mails come to it. Without it, a reply about a reservation goes to the platform.',
    license: {
      type: 'Licence type',
      number: 'Licence number',
      issueAuthority: 'Issuing authority',
      issueDate: 'Issue date',
      expirationDate: 'Expiry date',
    },
    contact: {
      firstName: 'First name',
      lastName: 'Last name',
      role: 'Job title',
      email: 'E-mail',
      phone: 'Phone',
    },
    organizationTypes: {
      EVENT_ORGANIZER: 'Event organizer',
      LICENSED_GUIDE: 'Licensed guide',
      ACTIVITY_ORGANIZER: 'Activity organizer',
      TRAVEL_AGENT: 'Travel agent',
      TICKET_SUPPLIER: 'Ticket supplier',
      LOCAL_SERVICE_PROVIDER: 'Local service provider',
      TOUR_OPERATOR: 'Tour operator',
      TRANSFER_SUPPLIER: 'Transfer supplier',
    },
    companyTypes: {
      PERSONAL: 'Individual',
      PRIVATE_COMPANY: 'Private company',
      LIMITED_OR_JOINT_STOCK_COMPANY: 'Limited or joint-stock company',
    },
    licenseTypes: licenseNames('EN'),
    select: 'Select…',
    nothingFound: 'Nothing found',
    listFailed: 'The list could not be loaded. Open it to try again.',
    licensesHint: 'Add each one that you hold. Leave the expiry date empty if there is none.',
    nthLicense: (position: number) => `Licence ${position}`,
    addLicense: 'Add a licence',
    removeLicense: (position: number) => `Remove licence ${position}`,
  },
  tr: {
    company: {
      name: 'Firma adı',
      legalTitle: 'Ticari unvan',
      organizationType: 'Kuruluş türü',
      companyType: 'Şirket türü',
      country: 'Ülke',
      city: 'Şehir',
      taxOffice: 'Vergi dairesi',
      taxNumber: 'Vergi numarası',
      iban: 'Ödemeler için IBAN',
      replyEmail: 'Misafir yanıtları için adres',
      website: 'Web sitesi',
      licenses: 'Yetki belgeleri',
    },
    replyEmailHint:
      'Misafirler bu adresi biletlerinde ve kendi sayfalarında görür; e-postalara verdikleri yanıtlar da bu adrese gelir. Boş bırakılırsa rezervasyon iletilerine gelen yanıtlar platforma gider.',
    license: {
      type: 'Belge türü',
      number: 'Belge numarası',
      issueAuthority: 'Veren kurum',
      issueDate: 'Veriliş tarihi',
      expirationDate: 'Son geçerlilik tarihi',
    },
    contact: {
      firstName: 'Ad',
      lastName: 'Soyad',
      role: 'Görev',
      email: 'E-posta',
      phone: 'Telefon',
    },
    organizationTypes: {
      EVENT_ORGANIZER: 'Etkinlik organizatörü',
      LICENSED_GUIDE: 'Ruhsatlı rehber',
      ACTIVITY_ORGANIZER: 'Aktivite organizatörü',
      TRAVEL_AGENT: 'Seyahat acentesi',
      TICKET_SUPPLIER: 'Bilet tedarikçisi',
      LOCAL_SERVICE_PROVIDER: 'Yerel hizmet sağlayıcı',
      TOUR_OPERATOR: 'Tur operatörü',
      TRANSFER_SUPPLIER: 'Transfer tedarikçisi',
    },
    companyTypes: {
      PERSONAL: 'Bireysel',
      PRIVATE_COMPANY: 'Şahıs şirketi',
      LIMITED_OR_JOINT_STOCK_COMPANY: 'Limited veya anonim şirket',
    },
    licenseTypes: licenseNames('TR'),
    select: 'Seçin…',
    nothingFound: 'Sonuç bulunamadı',
    listFailed: 'Liste yüklenemedi. Yeniden denemek için listeyi açın.',
    licensesHint: 'Sahip olduğunuz belgeleri ekleyin. Süresiz belgelerde son tarihi boş bırakın.',
    nthLicense: (position) => `${position}. belge`,
    addLicense: 'Belge ekle',
    removeLicense: (position) => `${position}. belgeyi kaldır`,
  },
});
