import { localTimeAt } from '../../../../shared/dates';
import type {
  ManifestDeparture,
  ManifestEntry,
} from '../../../../shared/operations/manifest/schemas';
import { answersText, MANIFEST_WORDS } from '../../../../shared/operations/manifest/words';
import { GUEST_TYPE_NAMES } from '../../../../shared/offer/products/enums';
import { formatDate, formatMoney } from '../../../../shared/format';
import type { Language } from '../../../../shared/language';
import { sumOf } from '../../../../shared/money';
import type { ServedFile } from '../../../platform/http/files';
import { makePdf, QUIET, writeHeading, writeText, type Pdf } from '../../../platform/pdf';

function cellsOf(entry: ManifestEntry, language: Language): string[] {
  const t = MANIFEST_WORDS[language];
  const lines = (...parts: (string | false | null | undefined)[]): string =>
    parts.filter(Boolean).join('\n');
  const { pickUp, toCollect, missingAnswers: missing } = entry;
  const boxes = { CHECKED_IN: '☑', NO_SHOW: '☒' };
  return [
    lines(
      pickUp?.at ? localTimeAt(pickUp.at, entry.timeZone) : entry.openingDate && entry.time,
      pickUp?.place.name,
      entry.hotel,
      entry.room && t.room(entry.room),
      entry.flight,
    ),
    lines(
      entry.name,
      `${entry.reference} · ${entry.locale}`,
      entry.partnerReference,
      entry.agentName,
      entry.agentTicket,
      entry.phone,
    ),
    lines(
      ...entry.guests.map(
        (guest) =>
          `${guest.attendance ? boxes[guest.attendance] : '☐'} ${[guest.name, GUEST_TYPE_NAMES[language][guest.type], answersText(guest, language), guest.needsIdCheck && t.idCheck].filter(Boolean).join(' · ')}`,
      ),
    ),
    lines(
      entry.openingDate && pickUp?.at && entry.time,
      entry.package.name,
      ...entry.extras.map(({ name, quantity }) => `${quantity} × ${name}`),
      entry.note,
      missing.length > 0 && `${t.missing}: ${missing.map((each) => t.answers[each]).join(', ')}`,
    ),
    lines(
      toCollect
        ? formatMoney(toCollect.amount, toCollect.currency, language)
        : entry.balanceOpen && t.balanceOpen,
      entry.hasTestPayments && t.testPayment,
    ),
  ];
}

const WIDTHS = [135, 145, 220, 160, 85];
const GAP = 8;

/** Goes line by line, so that a party longer than a page runs on to the next. */
function writeRow(pdf: Pdf, cells: string[], onNewPage?: () => void): void {
  const { left } = pdf.page.margins;
  const lefts = WIDTHS.map((_width, index) => left + sumOf(WIDTHS.slice(0, index)));
  const widthOf = (index: number): number => (WIDTHS[index] ?? 0) - GAP;
  let pending = cells.map((cell, index) => pdf.linesOf(cell, widthOf(index)));
  const whole = Math.max(...pending.map((lines) => sumOf(lines.map(({ height }) => height))));
  let needed = Math.min(whole, 120);

  while (pending.some((lines) => lines.length > 0)) {
    if (pdf.y + needed + GAP > pdf.page.maxY()) {
      pdf.addPage();
      onNewPage?.();
    }
    const top = pdf.y + GAP / 2;
    let bottom = top;
    pending = pending.map((lines, index) => {
      let y = top;
      let written = 0;
      for (const line of lines) {
        if (y + line.height > pdf.page.maxY()) break;
        pdf.drawLine(line, lefts[index] ?? left, y, { width: widthOf(index) });
        y += line.height;
        written++;
      }
      bottom = Math.max(bottom, y);
      return lines.slice(written);
    });
    pdf.y = bottom + GAP / 2;
    needed = Infinity;
  }
  pdf
    .moveTo(left, pdf.y)
    .lineTo(left + sumOf(WIDTHS), pdf.y)
    .lineWidth(0.5)
    .stroke('#cdc8bf');
}

export interface PrintedManifest {
  date: string;
  departures: ManifestDeparture[];
  language: Language;
  now: Date;
}

/** Each departure begins a page, so that each guide can be handed their own. */
export function drawManifest({
  date,
  departures,
  language,
  now,
}: PrintedManifest): Promise<ServedFile> {
  const t = MANIFEST_WORDS[language];
  const day = formatDate(date, language);

  return makePdf({ title: `${t.title}, ${day}`, now, layout: 'landscape' }, (pdf) => {
    if (departures.length === 0) writeText(pdf, t.none);
    const writeTitles = (): void => {
      writeRow(pdf.font('bold').fontSize(9), [
        t.pickUp,
        t.reservation,
        t.guests,
        t.notes,
        t.toCollect,
      ]);
      pdf.font('regular');
    };
    departures.forEach(({ product, time, entries, ...totals }, index) => {
      if (index > 0) pdf.addPage();
      writeHeading(pdf, `${day}, ${time ?? t.allDay} · ${product.name}`, 14);
      writeText(
        pdf,
        [
          t.guestCount(totals.guests),
          totals.languages.map(({ locale, guests: count }) => `${locale} ${count}`).join(', '),
          totals.idChecks > 0 && t.idChecks(totals.idChecks),
          ...totals.toCollect.map(
            ({ amount, currency }) => `${t.toCollect}: ${formatMoney(amount, currency, language)}`,
          ),
          totals.requests > 0 && t.requests(totals.requests),
        ]
          .filter(Boolean)
          .join(' · '),
        QUIET,
      );
      pdf.moveDown(0.5);
      writeTitles();
      for (const entry of entries) writeRow(pdf, cellsOf(entry, language), writeTitles);
    });
  });
}
