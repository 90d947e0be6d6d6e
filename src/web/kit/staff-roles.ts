import { defineTexts } from './language';

export const staffRoleTexts = defineTexts({
  en: {
    MANAGER: 'Manager',
    OPERATIONS: 'Operations',
    SALES: 'Sales',
    FINANCE: 'Finance',
    GUIDE: 'Guide',
    DRIVER: 'Driver',
  },
  tr: {
    MANAGER: 'Yönetici',
    OPERATIONS: 'Operasyon',
    SALES: 'Satış',
    FINANCE: 'Finans',
    GUIDE: 'Rehber',
    DRIVER: 'Şoför',
  },
});
