import type { Locale } from '../language';
import { DE } from './de';
import { EN, type GuestTexts } from './en';
import { PL } from './pl';
import { RU } from './ru';
import { TR } from './tr';

/** Every fixed text that a guest reads, apart from the message templates, which users can edit. */
export const GUEST_TEXTS: Record<Locale, GuestTexts> = { TR, EN, RU, DE, PL };
