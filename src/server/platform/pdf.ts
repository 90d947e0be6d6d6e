import { defineMessage } from '../../shared/message';
import type { ServedFile } from './http/files';
import type { Pdf } from './typesetting/document';
import type { Limits } from './workers/task';

export const PDF_TYPE = 'application/pdf';

export const documentTooLong = defineMessage<Limits>('document_too_long', {
  en: ({ seconds, megabytes }) =>
    `This document is too long to make as a PDF within the limits of ${seconds} seconds and ${megabytes} MB of memory.`,
  tr: ({ seconds, megabytes }) =>
    `Bu belge, ${seconds} saniye ve ${megabytes} MB bellek sınırları içinde PDF yapılamayacak kadar uzun.`,
});

export const INK = '#1c2024';
export const MUTED = '#60646c';
export const ACCENT = '#0b6b6b';

export type { Pdf };

/**
 * Makes an A4 document with the fonts `regular` and `bold`, and with the title and page number on
 * each page. Drawing blocks the thread, so call this only from a worker task.
 */
export async function makePdf(
  {
    title,
    now,
    layout = 'portrait',
  }: { title: string; now: Date; layout?: 'portrait' | 'landscape' },
  draw: (pdf: Pdf) => void,
): Promise<ServedFile> {
  const { Pdf: Document } = await import('./typesetting/document');
  const pdf = new Document({
    size: 'A4',
    layout,
    margin: 48,
    bufferPages: true,
    info: { Title: title, Creator: 'Kervan', CreationDate: now },
  });
  draw(pdf.font('regular').fontSize(10).fillColor(INK));

  const { count } = pdf.bufferedPageRange();
  for (let page = 0; page < count; page++) {
    pdf.switchToPage(page);
    pdf
      .font('regular')
      .fontSize(8)
      .fillColor(MUTED)
      .text(`${title} · ${page + 1}/${count}`, 48, pdf.page.height - 34, { lineBreak: false });
  }
  pdf.end();

  const chunks: Buffer[] = [];
  for await (const chunk of pdf) chunks.push(chunk as Buffer);
  return { bytes: Buffer.concat(chunks), type: PDF_TYPE, isPublic: false };
}

/** Starts a new page unless this many points are left on the present one. */
export function breakPageIfNeeded(pdf: Pdf, height: number): void {
  if (pdf.y + height > pdf.page.maxY()) pdf.addPage();
}

export function writeHeading(pdf: Pdf, text: string, size = 12): void {
  breakPageIfNeeded(pdf, size * 6);
  pdf.moveDown(0.8).font('bold').fontSize(size).fillColor(ACCENT).text(text, pdf.page.margins.left);
  pdf.moveDown(0.4).font('regular').fontSize(10).fillColor(INK);
}

export function writeText(pdf: Pdf, text: string, color = INK): void {
  pdf.fillColor(color).text(text, pdf.page.margins.left, pdf.y, { lineGap: 2 }).fillColor(INK);
}

/** Writes each label with its value beside it. A label with no value is left out. */
export function writeFacts(
  pdf: Pdf,
  facts: [label: string, value: string | null | undefined | false][],
): void {
  const { left } = pdf.page.margins;
  for (const [label, value] of facts) {
    if (!value) continue;
    breakPageIfNeeded(pdf, 30);
    const top = pdf.y;
    const labelHeight = pdf.heightOfString(label, { width: 160 });
    const { page } = pdf;
    pdf.fillColor(MUTED).text(label, left, top, { width: 160 });
    pdf.fillColor(INK).text(value, left + 170, top);
    pdf.y = (pdf.page === page ? Math.max(pdf.y, top + labelHeight) : pdf.y) + 5;
  }
  pdf.x = left;
}
