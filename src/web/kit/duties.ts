import type { Duty } from '../../shared/permissions';
import { defineTexts } from './language';

export const dutyNames = defineTexts<Record<Duty, string>>({
  en: {
    owner: 'Owner',
    onboarding: 'Onboarding',
    content: 'Content',
    finance: 'Finance',
    support: 'Support',
  },
  tr: {
    owner: 'Platform sahibi',
    onboarding: 'Tedarikçi kabulü',
    content: 'İçerik',
    finance: 'Finans',
    support: 'Destek',
  },
});
