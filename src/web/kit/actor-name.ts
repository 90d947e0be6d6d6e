import { GUEST_ACTOR } from '../../shared/guest-actor';
import { defineTexts, useTexts } from './language';

const texts = defineTexts({
  en: { guest: 'The guest, through their link' },
  tr: { guest: 'Misafir, kendi bağlantısından' },
});

/** Words who made an entry of the history. */
export function useActorName(): (name: string | null) => string {
  const t = useTexts(texts);
  return (name) => (name === GUEST_ACTOR ? t.guest : (name ?? 'Kervan'));
}
