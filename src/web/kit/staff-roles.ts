import { defineTexts } from './language';

export const staffRoleTexts = defineTexts({
  en: {
    MANAGER: 'Manager',
    OPERATIONS: 'Operations',
    SALES: 'Sales',
    FINANCE: 'Finance',
    GUIDE: 'Guide',
  },
  tr: {
    MANAGER: 'Yönetici',
    OPERATIONS: 'Operasyon',
    SALES: 'Satış',
    FINANCE: 'Finans',
    GUIDE: 'Rehber',
  },
});
