import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';

/** 245 kB that take minutes to draw. */
export const NOISY_SVG = `<svg xmlns="http://www.w3.org/2000/svg" width="480" height="480">
  <filter id="f"><feTurbulence baseFrequency="0.05" numOctaves="8"/></filter>
  ${'<rect width="480" height="480" filter="url(#f)"/>'.repeat(5000)}</svg>`;

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

export const textCell = (address, text) =>
  `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;

/** A workbook with each sheet's rows given as XML, which can hold what no library would write. */
export function workbookOf(...sheets) {
  const each = (write) => sheets.map((_, index) => write(index + 1)).join('');
  const files = {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONS}"><sheets>${each((n) => `<sheet name="Sheet ${n}" sheetId="${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((n) => `<Relationship Id="r${n}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
  };
  for (const [index, rows] of sheets.entries())
    files[`xl/worksheets/sheet${index + 1}.xml`] =
      `<worksheet><sheetData>${rows}</sheetData></worksheet>`;

  const zip = new ZipFile();
  for (const [name, xml] of Object.entries(files)) zip.addBuffer(Buffer.from(xml), name);
  zip.end();
  return buffer(zip.outputStream);
}

export const farCellWorkbook = () =>
  workbookOf(`<row r="1048576">${textCell('Z1048576', 'x')}</row>`);
