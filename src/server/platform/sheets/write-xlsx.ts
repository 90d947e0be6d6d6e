import type { Readable } from 'node:stream';
import { DAY } from '../../../shared/dates';
import { escapeXml } from '../xml';
import { writeZip } from '../zip';
import type { Cell, Sheet } from './sheet';

/** A workbook of one sheet, written row by row so that a long one never sits in memory. */

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
const PACKAGE = 'http://schemas.openxmlformats.org/package/2006';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const OFFICE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>';

/** Excel's own number formats, which follow the reader's locale. A style is a place in this list. */
const FORMATS = { plain: 0, heading: 0, text: 49, money: 4, date: 14, moment: 22 };
const styleOf = (name: keyof typeof FORMATS): number => Object.keys(FORMATS).indexOf(name);

const DAYS_BEFORE_1970 = 25_569;
const MOST_CHARACTERS = 32_767;

function relations(...targets: [type: string, path: string][]): string {
  const each = targets.map(
    ([type, path], index) =>
      `<Relationship Id="r${index}" Type="${RELATIONS}/${type}" Target="${path}"/>`,
  );
  return `<Relationships xmlns="${PACKAGE}/relationships">${each.join('')}</Relationships>`;
}

function fixedParts(name: string): Record<string, string> {
  const title = escapeXml(name.replace(/[\\/?*[\]:']/g, ' ').slice(0, 31));
  const styles = Object.entries(FORMATS).map(
    ([style, format]) =>
      `<xf numFmtId="${format}" fontId="${Number(style === 'heading')}" applyNumberFormat="1" applyFont="1"/>`,
  );
  const font = '<sz val="11"/><name val="Calibri"/>';
  return {
    '[Content_Types].xml': `<Types xmlns="${PACKAGE}/content-types">
      <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
      <Override PartName="/xl/workbook.xml" ContentType="${OFFICE}.sheet.main+xml"/>
      <Override PartName="/xl/styles.xml" ContentType="${OFFICE}.styles+xml"/>
      <Override PartName="/xl/worksheets/sheet1.xml" ContentType="${OFFICE}.worksheet+xml"/>
    </Types>`,
    '_rels/.rels': relations(['officeDocument', 'xl/workbook.xml']),
    'xl/_rels/workbook.xml.rels': relations(
      ['worksheet', 'worksheets/sheet1.xml'],
      ['styles', 'styles.xml'],
    ),
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><sheets><sheet name="${title}" sheetId="1" r:id="r0"/></sheets></workbook>`,
    'xl/styles.xml': `<styleSheet xmlns="${MAIN}">
      <fonts><font>${font}</font><font><b/>${font}</font></fonts>
      <fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
      <borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs><cellXfs>${styles.join('')}</cellXfs>
    </styleSheet>`,
  };
}

function columnName(index: number): string {
  return (
    (index < 26 ? '' : columnName(Math.floor(index / 26) - 1)) +
    String.fromCharCode(65 + (index % 26))
  );
}

function cellXml(cell: Cell, place: string, isHeading: boolean): string {
  const number = (value: number, style: keyof typeof FORMATS): string =>
    `<c r="${place}" s="${styleOf(style)}"><v>${value}</v></c>`;
  if (cell == null || cell === '') return '';
  if (typeof cell === 'number') return number(cell, 'plain');
  if (typeof cell === 'string')
    return `<c r="${place}" s="${styleOf(isHeading ? 'heading' : 'text')}" t="inlineStr"><is><t xml:space="preserve">${escapeXml(cell.slice(0, MOST_CHARACTERS))}</t></is></c>`;
  if ('money' in cell) return number(cell.money / 100, 'money');
  const [day, time] = cell.date.split(' ');
  return number(
    Date.parse(`${day}T${time ?? '00:00'}Z`) / DAY + DAYS_BEFORE_1970,
    time ? 'moment' : 'date',
  );
}

async function* sheetXml({ headings, rows }: Sheet): AsyncGenerator<string> {
  let number = 0;
  const row = (cells: Cell[]): string =>
    `<row r="${++number}">${cells.map((cell, index) => cellXml(cell, columnName(index) + number, number === 1)).join('')}</row>`;
  const widths = headings.map(
    ({ length }, index) =>
      `<col min="${index + 1}" max="${index + 1}" width="${Math.max(20, length + 3)}" customWidth="1"/>`,
  );
  yield `${DECLARATION}<worksheet xmlns="${MAIN}"><sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews><cols>${widths.join('')}</cols><sheetData>${row(headings)}`;
  for await (const cells of rows) yield row(cells);
  yield '</sheetData></worksheet>';
}

export function writeXlsx(sheet: Sheet): Readable {
  return writeZip(async (add) => {
    for (const [path, xml] of Object.entries(fixedParts(sheet.name)))
      await add(path, [DECLARATION + xml]);
    await add('xl/worksheets/sheet1.xml', sheetXml(sheet));
  });
}
