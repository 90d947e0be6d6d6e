import type { Audited } from '../../../../shared/console/audit/schemas';
import { categoryContent } from '../../../../shared/catalogue/categories/schemas';
import {
  placeCategoryContent,
  tagContent,
} from '../../../../shared/catalogue/dictionaries/schemas';
import { featuredContent } from '../../../../shared/catalogue/featured-categories/schemas';
import { useContentHistory } from '../../../kit/content/values';
import { coded, type HistoryWording } from '../../../kit/history';
import { defineTexts, useTexts } from '../../../kit/language';
import { staffRoleTexts } from '../../../kit/staff-roles';
import { useAdminWording } from '../../identity/admins/wording';
import { useAccountWording } from '../../channels/agent-accounts/wording';
import { useAgentWording } from '../../channels/agents/wording';
import { useAgreementWording } from '../../suppliers/agreements/agreement-parts';
import { useBinWording } from '../../payments/banks/parts';
import { bankTexts } from '../../payments/banks/texts';
import { useCashSettingsWording } from '../../payments/cash/settings';
import { contactTexts } from '../../channels/contacts/texts';
import { useGuestReviewWording } from '../../channels/guest-reviews/wording';
import { useDestinationWording } from '../../catalogue/destinations/destination-parts';
import { dictionaryTexts } from '../../catalogue/dictionaries/texts';
import { useDocumentWording } from '../../suppliers/documents/document-view';
import { useEventWording } from '../../offer/events/event-parts';
import { useRateWording } from '../../accounting/exchange-rates/rate-form';
import { featuredTexts } from '../../catalogue/featured-categories/texts';
import { useOrganizationWording } from '../../suppliers/organizations/organization-history';
import { mappingTexts } from '../../channels/partners/mapping-texts';
import { useConnectionWording } from '../../channels/partners/parts';
import { apiKeyTexts, partnerTexts } from '../../channels/partners/texts';
import { usePlaceWording } from '../../catalogue/places/place-wording';
import { usePlanWording } from '../../suppliers/plans/plan-form';
import { useProductWording } from '../../offer/product-editor/history-fields';
import { useResourceWording } from '../../offer/resources/wording';
import { useEntryWording } from '../../channels/waiting-lists/texts';
import { widgetTexts } from '../../channels/widgets/texts';
import { useSetWording } from '../../channels/product-sets/set-form';
import { useReservationWording } from '../../operations/reservation-page/reservation-history';
import { runHistoryTexts } from '../../operations/runs/history-texts';
import { useFilingWording } from '../../operations/uetds/wording';
import { peopleTexts } from '../../channels/agent-portal/people-texts';
import { useStaffWording } from '../../suppliers/staff/staff-forms';
import { usePayingAccountWording, useRunWording } from '../../accounting/payouts/parts';
import { useStatementWording } from '../../accounting/statements/parts';
import { templateTexts } from '../../messaging/templates/texts';
import { useTerminalWording } from '../../payments/terminals/parts';
import { usePageWording, useWebsiteWording } from '../../channels/websites/parts';
import { usePromoCodeWording } from '../../booking/promo-codes/parts';

export const subjectNames = defineTexts<Record<Audited, string>>({
  en: {
    Admin: 'Admin',
    Agent: 'Agent',
    Run: 'Run',
    Filing: 'U-ETDS filing',
    FilingSettings: 'U-ETDS settings',
    AgentPerson: 'Agent’s person',
    Agreement: 'Contract',
    Allotment: 'Allotment',
    AgentAccount: 'Agent’s or reseller’s account',
    ApiKey: 'API key',
    Connection: 'Partner connection',
    Mapping: 'Mapping',
    Partner: 'Reseller',
    Bank: 'Bank',
    Bin: 'Card range',
    CashSettings: 'Cash settings',
    ExchangeRate: 'Exchange rate',
    Statement: 'Statement',
    PayoutRun: 'Payout run',
    PayingAccount: 'Paying account',
    Terminal: 'Virtual POS',
    Document: 'Document',
    LicenseRule: 'Required licence',
    Plan: 'SaaS package',
    StandardTerms: 'Standard terms',
    Template: 'Template',
    Category: 'Product category',
    Destination: 'Destination',
    Event: 'Event',
    FeaturedCategory: 'Featured category',
    GuestReview: 'Guest review',
    GuestType: 'Guest type',
    Listing: 'Marketplace listing',
    Media: 'Media',
    Organization: 'Organization',
    Package: 'Package',
    Place: 'Place',
    PlaceCategory: 'Place category',
    PriceContract: 'Price contract',
    Product: 'Product',
    PromoCode: 'Promo code',
    QuotaContract: 'Quota contract',
    Reservation: 'Reservation',
    Resource: 'Resource',
    ResourceNeed: 'Package’s need',
    Staff: 'Staff',
    Tag: 'Tag',
    Contact: 'Enquiry or subscription',
    Page: 'Page',
    ProductSet: 'Product set',
    WaitingEntry: 'Waiting-list entry',
    Website: 'Website',
    Widget: 'Widget',
  },
  tr: {
    Admin: 'Platform yöneticisi',
    Agent: 'Acente',
    Run: 'Sefer',
    Filing: 'U-ETDS bildirimi',
    FilingSettings: 'U-ETDS ayarları',
    AgentPerson: 'Acente kullanıcısı',
    Agreement: 'Sözleşme',
    Allotment: 'Tahsis',
    AgentAccount: 'Cari hesap',
    ApiKey: 'API anahtarı',
    Connection: 'İş ortağı bağlantısı',
    Mapping: 'Eşleştirme',
    Partner: 'Aracı',
    Bank: 'Banka',
    Bin: 'Kart aralığı',
    CashSettings: 'Kasa ayarları',
    ExchangeRate: 'Döviz kuru',
    Statement: 'Hesap özeti',
    PayoutRun: 'Toplu ödeme',
    PayingAccount: 'Ödeme hesabı',
    Terminal: 'Sanal POS',
    Document: 'Belge',
    LicenseRule: 'Gerekli yetki belgesi',
    Plan: 'SaaS paketi',
    StandardTerms: 'Standart koşullar',
    Template: 'Şablon',
    Category: 'Ürün kategorisi',
    Destination: 'Destinasyon',
    Event: 'Etkinlik',
    FeaturedCategory: 'Öne çıkan kategori',
    GuestReview: 'Misafir değerlendirmesi',
    GuestType: 'Misafir tipi',
    Listing: 'Pazar yeri kaydı',
    Media: 'Medya',
    Organization: 'Kuruluş',
    Package: 'Paket',
    Place: 'Mekân',
    PlaceCategory: 'Mekân kategorisi',
    PriceContract: 'Fiyat sözleşmesi',
    Product: 'Ürün',
    PromoCode: 'Promosyon kodu',
    QuotaContract: 'Kontenjan sözleşmesi',
    Reservation: 'Rezervasyon',
    Resource: 'Kaynak',
    ResourceNeed: 'Paket ihtiyacı',
    Staff: 'Personel',
    Tag: 'Etiket',
    Contact: 'İletişim talebi veya abonelik',
    Page: 'Sayfa',
    ProductSet: 'Ürün seti',
    WaitingEntry: 'Bekleme listesi kaydı',
    Website: 'Web sitesi',
    Widget: 'Site bileşeni',
  },
});

/** Each kind of record is worded as on its own timeline. */
export function useWordings(): Record<Audited, HistoryWording> {
  const product = useProductWording();
  const { happened: actions, categories } = useTexts(dictionaryTexts);
  const agreement = useAgreementWording();
  const document = useDocumentWording();
  const filing = useFilingWording();
  const template = useTexts(templateTexts);
  return {
    Agent: useAgentWording(),
    AgentAccount: useAccountWording(),
    AgentPerson: { fields: {}, actions: useTexts(peopleTexts).happened },
    Agreement: agreement,
    Resource: useResourceWording(),
    ResourceNeed: product,
    Allotment: useAgentWording(),
    ApiKey: {
      fields: { staffRole: coded(useTexts(apiKeyTexts).role, useTexts(staffRoleTexts)) },
    },
    Connection: useConnectionWording(),
    Mapping: { fields: useTexts(mappingTexts).fields },
    Partner: { fields: useTexts(partnerTexts).partnerFields },
    Bank: { fields: useTexts(bankTexts).fields },
    Bin: useBinWording(),
    CashSettings: useCashSettingsWording(),
    ExchangeRate: useRateWording(),
    Statement: useStatementWording(),
    PayoutRun: useRunWording(),
    PayingAccount: usePayingAccountWording(),
    Terminal: useTerminalWording(),
    Document: document,
    LicenseRule: { fields: document.fields },
    Plan: usePlanWording(),
    StandardTerms: agreement,
    Template: {
      fields: { subject: template.subject, body: template.body },
      actions: { reset: template.reset.done },
    },
    Admin: useAdminWording(),
    Category: { fields: { ...useContentHistory(categoryContent), ...categories.fields }, actions },
    Contact: { fields: {}, actions: useTexts(contactTexts).happened },
    GuestReview: useGuestReviewWording(),
    Page: usePageWording(),
    ProductSet: useSetWording(),
    WaitingEntry: useEntryWording(),
    Website: useWebsiteWording(),
    Widget: { fields: useTexts(widgetTexts).fields },
    Destination: useDestinationWording(),
    Event: useEventWording(),
    FeaturedCategory: {
      fields: { ...useContentHistory(featuredContent), ...useTexts(featuredTexts).fields },
    },
    Filing: filing,
    FilingSettings: filing,
    GuestType: product,
    Listing: product,
    Media: product,
    Organization: useOrganizationWording(),
    Package: product,
    Place: usePlaceWording(),
    PlaceCategory: { fields: useContentHistory(placeCategoryContent), actions },
    PriceContract: product,
    Product: product,
    PromoCode: usePromoCodeWording(),
    QuotaContract: product,
    Reservation: useReservationWording(),
    Run: useTexts(runHistoryTexts),
    Staff: useStaffWording(),
    Tag: { fields: useContentHistory(tagContent), actions },
  };
}
