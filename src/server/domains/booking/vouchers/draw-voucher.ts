import QRCode from 'qrcode';
import { guestPays, guestSeesPrice } from '../../../../shared/booking/reservations/buyer';
import { textIn } from '../../../../shared/content/fields';
import { balanceOf, paidOf } from '../../../../shared/booking/reservations/balance';
import { extrasIn } from '../../../../shared/booking/reservations/extras';
import { GUEST_WORDS, partyText } from '../../../../shared/booking/reservations/guest-words';
import { formatDate, formatInstant, formatMoney, formatPercent } from '../../../../shared/format';
import type { ServedFile } from '../../../platform/http/files';
import {
  ACCENT,
  INK,
  makePdf,
  MUTED,
  writeFacts,
  writeHeading,
  writeText,
} from '../../../platform/pdf';
import type { Voucher } from './voucher';

const CODE_SIZE = 150;

export async function drawVoucher({
  row,
  product,
  pickUp,
  guests: party,
  ...voucher
}: Voucher & { hours: string; whereToBe: string }): Promise<ServedFile> {
  const { locale, reference, cancellationPolicy: policy } = row;
  const t = GUEST_WORDS[locale];
  const picture = await QRCode.toBuffer(voucher.code, {
    scale: 12,
    margin: 2,
    errorCorrectionLevel: 'Q',
  });
  // A partner's guest has paid the partner's price, which Kervan does not know.
  const money = (amount: number): string | false =>
    guestPays(row) && amount > 0 && formatMoney(amount, row.currency, locale);
  const idChecks = party.filter(({ needsIdCheck }) => needsIdCheck).length;

  return makePdf({ title: `${t.voucher} ${reference}`, now: voucher.now }, (pdf) => {
    const { left, top, right } = pdf.page.margins;
    const codeLeft = pdf.page.width - right - CODE_SIZE;
    const width = codeLeft - left - 20;
    pdf.image(picture, codeLeft, top - 8, { width: CODE_SIZE });
    pdf
      .fontSize(8)
      .fillColor(MUTED)
      .text(t.show, codeLeft, top + CODE_SIZE - 6, { width: CODE_SIZE, align: 'center' });
    const belowCode = pdf.y;

    pdf
      .fontSize(11)
      .text(`${t.voucher} · ${voucher.organization.name}`, left, top, { width })
      .moveDown(0.5);
    pdf.font('bold').fontSize(20).fillColor(ACCENT).text(voucher.title, { width }).moveDown(0.4);
    pdf
      .fontSize(13)
      .fillColor(INK)
      .text(`${formatDate(row.date, locale)}, ${voucher.hours}`, { width })
      .moveDown(0.8);
    pdf.font('regular').fontSize(9).fillColor(MUTED).text(t.reference, { width });
    pdf.font('bold').fontSize(22).fillColor(INK).text(reference, { width });
    pdf.font('regular').fontSize(10).y = Math.max(pdf.y, belowCode) + 18;

    writeFacts(pdf, [
      [t.name, row.contactName],
      [t.package, voucher.packageName],
      [
        t[pickUp?.kind ?? 'PICK_UP'],
        row.pickUp && [voucher.whereToBe, pickUp?.address].filter(Boolean).join('\n'),
      ],
      [t.hotel, [row.hotel, row.room].filter(Boolean).join(' · ')],
      [t.flight, row.flight],
      [
        t.guests,
        [partyText(party, locale), party.flatMap(({ name }) => name ?? []).join(' · ')]
          .filter(Boolean)
          .join('\n'),
      ],
      [
        t.extras,
        extrasIn(row.quote)
          .map(({ id, name, quantity }) => `${quantity} × ${voucher.packageNames[id] ?? name}`)
          .join(', '),
      ],
      [t.total, guestSeesPrice(row) && money(row.charged)],
      [t.paid, guestSeesPrice(row) && money(paidOf(row))],
      [t.balance, money(balanceOf(row))],
      [
        t.supplier,
        [voucher.organization.name, voucher.organization.email, voucher.organization.website]
          .filter(Boolean)
          .join('\n'),
      ],
    ]);
    if (voucher.hasTestPayments) writeText(pdf.font('bold').moveDown(0.5), t.testPayment);
    if (idChecks > 0) writeText(pdf.font('bold').moveDown(0.5), t.idChecks(idChecks));

    const tiers = policy.map(({ hoursBefore, refund }) =>
      t.tier(hoursBefore, formatPercent(refund, locale)),
    );
    const terms = tiers.length > 0 ? [...tiers, t.later] : [t.never];
    if (tiers.length > 0 && row.promisedStart)
      terms.push(t.countsFrom(formatInstant(row.promisedStart, locale, row.timeZone)));
    const sections = [
      [
        t.whatToBring,
        textIn(product, 'whatToBring', locale)
          ?.map((item) => `• ${item}`)
          .join('\n'),
      ],
      [t.knowBeforeYouGo, textIn(product, 'knowBeforeYouGo', locale)],
      // A partner's guest cancels with the partner, on its terms.
      [t.cancellation, guestPays(row) && terms.join('\n')],
    ] as const;
    for (const [heading, text] of sections) {
      if (!text) continue;
      writeHeading(pdf, heading);
      writeText(pdf, text);
    }
  });
}
