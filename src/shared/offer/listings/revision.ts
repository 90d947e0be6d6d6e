import type { IMAGE_FORMATS } from '../../catalogue/media/schemas';
import type { Content } from '../../content/fields';
import type { Locale } from '../../language';
import type { PackageType } from '../../package-types';
import type { productContent } from '../products/content';
import type { Guide } from '../products/guides';
import type { packageContent } from '../products/packages';
import type { ADMISSIONS } from '../products/route';

export const EDIT_STATUSES = ['WAITING', 'REJECTED'] as const;

/** By id. It may name packages that have been withdrawn or deleted since. */
export type RevisedPackages = Record<
  string,
  {
    name: string;
    /** Only if the name has translations. */
    content?: Content<typeof packageContent>;
    type: PackageType;
    durationMinutes: number | null;
  }
>;

export interface RevisedPlace {
  contentLanguage: Locale;
  content: Partial<Record<Locale, { name?: string }>>;
  address: string | null;
}

/**
 * All that a traveller reads of a product, as the database function `revision_of` gives it. Prices,
 * quotas, times and terms are not in it, because they never wait for review.
 */
export interface Revision {
  name: string;
  contentLanguage: Locale;
  content: Content<typeof productContent>;
  categoryId: string | null;
  destinationId: string | null;
  guides: Guide[];
  packages: RevisedPackages;
  stops: {
    placeId: string;
    durationMinutes: number | null;
    admission: (typeof ADMISSIONS)[number];
    passBy: boolean;
    optional: boolean;
  }[];
  meetingPlaceIds: string[];
  /** The supplier's own places, by id. The shared ones are the platform's, and are read as they are. */
  places: Record<string, RevisedPlace>;
  /** The main one first, and icons last. */
  images: {
    fileId: string;
    format: (typeof IMAGE_FORMATS)[number];
    alt: string | null;
    isIcon: boolean;
  }[];
  videos: string[];
}

/** The offer with its packages named as the marketplace names them. */
export function withApprovedNames<
  Offer extends {
    packages: readonly { id: string; name: string }[];
    approvedPackages?: RevisedPackages | null;
  },
>(offer: Offer): Offer {
  const packages = offer.packages.map((each) => ({
    ...each,
    name: offer.approvedPackages?.[each.id]?.name ?? each.name,
  }));
  return { ...offer, packages };
}
