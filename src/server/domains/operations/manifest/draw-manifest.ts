import { partyText } from '../../../../shared/booking/reservations/guest-words';
import { localTimeAt } from '../../../../shared/dates';
import { entryAs } from '../../../../shared/operations/manifest/groups';
import type {
  ManifestDeparture,
  ManifestEntry,
  ManifestGroup,
} from '../../../../shared/operations/manifest/schemas';
import { crewText, guestText, MANIFEST_WORDS } from '../../../../shared/operations/manifest/words';
import { formatDate, formatMoney } from '../../../../shared/format';
import { type Language, localeOf } from '../../../../shared/language';
import { sumOf } from '../../../../shared/money';
import type { ServedFile } from '../../../platform/http/files';
import { makePdf, MUTED, writeHeading, writeText, type Pdf } from '../../../platform/pdf';

type Stop = ManifestGroup['stops'][number];

function boxOf({ attendance }: ManifestEntry['guests'][number]): string {
  return attendance ? { CHECKED_IN: '☑', NO_SHOW: '☒' }[attendance] : '☐';
}

function cellsOf(
  entry: ManifestEntry & { partySize?: number },
  stop: Stop,
  load: string | null,
  language: Language,
): string[] {
  const t = MANIFEST_WORDS[language];
  const lines = (...parts: (string | false | null | undefined)[]): string =>
    parts.filter(Boolean).join('\n');
  const { pickUpAt, toCollect, missingAnswers: missing } = entry;
  const boxed = (guest: ManifestEntry['guests'][number]): string =>
    `${boxOf(guest)} ${guestText(guest, entry.guests, language)}`.trim();
  const hasOwnTime = pickUpAt && pickUpAt.getTime() !== stop.at?.getTime();
  return [
    lines(
      hasOwnTime
        ? localTimeAt(pickUpAt, entry.timeZone)
        : !pickUpAt && entry.openingDate && entry.time,
      entry.hotel !== stop.name && entry.hotel,
      entry.room && t.room(entry.room),
      entry.flight,
    ),
    lines(
      entry.name,
      `${entry.reference} · ${entry.locale}`,
      entry.partnerName,
      entry.partnerReference,
      entry.agentName,
      entry.agentTicket,
      entry.phone,
    ),
    lines(
      partyText(entry.guests, localeOf(language)),
      entry.partySize !== undefined && t.ofParty(entry.partySize),
      ...entry.guests.filter(({ name }) => name).map(boxed),
      entry.guests
        .filter(({ name }) => !name)
        .map(boxed)
        .join('  '),
    ),
    lines(
      entry.openingDate && pickUpAt && entry.time,
      load,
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

/** A heading is never the last thing on its page. */
const ROOM_BELOW_A_HEADING = 70;

function writeBand(pdf: Pdf, parts: (string | null)[], size: number, onNewPage: () => void): void {
  if (pdf.y + ROOM_BELOW_A_HEADING > pdf.page.maxY()) {
    pdf.addPage();
    onNewPage();
  }
  const text = parts.filter(Boolean).join(' · ');
  pdf
    .font('bold')
    .fontSize(size)
    .text(text, pdf.page.margins.left, pdf.y + size * 0.7, { width: sumOf(WIDTHS) })
    .font('regular')
    .fontSize(9);
}

function writeGroups(
  pdf: Pdf,
  { entries, groups }: Pick<ManifestDeparture, 'entries' | 'groups'>,
  language: Language,
  onNewPage: () => void,
): void {
  const t = MANIFEST_WORDS[language];
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const timeZone = entries[0]?.timeZone ?? 'UTC';
  for (const { run, guests, stops } of groups) {
    if (groups.some((group) => group.run))
      writeBand(
        pdf,
        [run?.name ?? t.noRun, t.guestCount(guests), run && crewText(run, language)],
        12,
        onNewPage,
      );
    for (const stop of stops) {
      const time = stop.at && localTimeAt(stop.at, timeZone);
      if (stops.some(({ name }) => name))
        writeBand(pdf, [time, stop.name ?? t.noStop, t.guestCount(stop.guests)], 10, onNewPage);
      for (const { id, load, part } of stop.parties) {
        const entry = byId.get(id);
        if (entry)
          writeRow(pdf, cellsOf(entryAs(entry, { part }), stop, load, language), onNewPage);
      }
    }
  }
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
    departures.forEach(({ product, time, entries, groups, ...totals }, index) => {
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
        MUTED,
      );
      pdf.moveDown(0.5);
      writeTitles();
      writeGroups(pdf, { entries, groups }, language, writeTitles);
    });
  });
}
