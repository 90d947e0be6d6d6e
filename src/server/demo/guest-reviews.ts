import { and, eq, isNotNull } from 'drizzle-orm';
import { shortNameOf } from '../../shared/channels/guest-reviews/rules';
import { after, HOUR } from '../../shared/dates';
import type { Locale } from '../../shared/language';
import { setAnswer } from '../domains/channels/guest-reviews/answer';
import { askForReviews } from '../domains/channels/guest-reviews/ask';
import { guestReviewMachine } from '../domains/channels/guest-reviews/moderate';
import { chanceToReview, writeReview } from '../domains/channels/guest-reviews/write';
import { organizationIdOf, systemActor } from '../platform/actor';
import { runAction } from '../platform/states';
import { guestReviewRequests } from '../schema/guest-reviews';
import { reservations } from '../schema/reservations';
import type { Cast } from './organizations';
import type { Stage } from './stage';

/** The demo's guests are asked on these days, each less than a week after a trip. */
const ASKING_DAYS = [-34, -16, -11, -6, -2];

/** A product's reviews from each channel get these stars in turn. */
const RATINGS = [5, 4, 5, 3];

const TEXTS: Record<Locale, [pleased: string, mixed: string]> = {
  EN: [
    'Demo review: everything ran on time, and the team could not have been kinder.',
    'Demo review: a good day out, though we had to wait at the start.',
  ],
  TR: [
    'Demo değerlendirme: her şey tam zamanındaydı, ekip çok ilgiliydi.',
    'Demo değerlendirme: güzel bir gündü, ancak başlangıçta biraz bekledik.',
  ],
  DE: [
    'Demo-Bewertung: Alles war pünktlich, und das Team war sehr herzlich.',
    'Demo-Bewertung: Ein schöner Tag, nur zu Beginn mussten wir warten.',
  ],
  RU: [
    'Демонстрационный отзыв: всё прошло вовремя, команда очень приветливая.',
    'Демонстрационный отзыв: хороший день, но в начале пришлось подождать.',
  ],
  PL: [
    'Opinia demonstracyjna: wszystko punktualnie, a obsługa bardzo miła.',
    'Opinia demonstracyjna: udany dzień, choć na początku trzeba było czekać.',
  ],
};

const ANSWERS: Record<Locale, string> = {
  EN: 'Demo answer: thank you, and we are sorry about the wait.',
  TR: 'Demo yanıt: teşekkür ederiz, beklettiğimiz için özür dileriz.',
  DE: 'Demo-Antwort: Vielen Dank, und entschuldigen Sie bitte die Wartezeit.',
  RU: 'Демонстрационный ответ: спасибо, и извините за ожидание.',
  PL: 'Odpowiedź demonstracyjna: dziękujemy i przepraszamy za czekanie.',
};

/** Most guests write, some are answered, one review is hidden, and the last who were asked have yet to write. */
export async function seedGuestReviews(stage: Stage, cast: Cast): Promise<void> {
  const system = systemActor({ kind: 'unrestricted' });
  for (const day of ASKING_DAYS)
    await askForReviews.run(stage.as(system, stage.at(day, '10:07')), null, { isLast: false });

  const asked = await stage.as(system, stage.now).transaction(({ db }) =>
    db
      .select({ row: reservations, askedAt: guestReviewRequests.askedAt })
      .from(guestReviewRequests)
      .innerJoin(
        reservations,
        and(
          eq(reservations.id, guestReviewRequests.reservationId),
          isNotNull(guestReviewRequests.askedAt),
        ),
      )
      .orderBy(reservations.startsAt, reservations.createdAt),
  );
  const written = new Map<string, number>();
  const spoiled = asked.find(({ row }) => row.channel === 'DESK');
  for (const [number, each] of asked.entries()) {
    const { id, productId, channel, locale, organizationId, contactName } = each.row;
    if (channel === 'DESK' && number >= asked.length - 3) continue;
    const earlier = written.get(productId + channel) ?? 0;
    written.set(productId + channel, earlier + 1);
    const rating = RATINGS[earlier % RATINGS.length] ?? 5;
    const at = after(each.askedAt ?? stage.now, (1 + number / 8) * HOUR);
    const text =
      each === spoiled
        ? 'Demo review: visit my shop for cheap carpets!'
        : TEXTS[locale][rating === 5 ? 0 : 1];
    const chance = await stage.as(system, at).transaction(async (tx) => {
      await writeReview(tx, id, { rating, text, locale, author: shortNameOf(contactName) });
      return chanceToReview(tx, id);
    });
    if (chance.kind !== 'WRITTEN') continue;

    const later = after(at, 2 * HOUR);
    const isSuppliers = organizationIdOf({ actor: cast.supplier }) === organizationId;
    if (each === spoiled)
      await stage.as(cast.admin, later).transaction((tx) =>
        runAction(tx, guestReviewMachine, chance.review.id, 'hide', {
          reason: 'It is an advertisement, and says nothing of the trip.',
        }),
      );
    else if (rating === 4 && isSuppliers)
      await stage
        .as(cast.supplier, later)
        .transaction((tx) => setAnswer(tx, chance.review.id, { answer: ANSWERS[locale] }));
  }
}
