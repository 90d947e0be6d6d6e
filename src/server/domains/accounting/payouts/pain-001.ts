import { DomHandler, DomUtils } from 'htmlparser2';
import type { Payer } from '../../../../shared/accounting/payouts/schemas';
import type { Currency } from '../../../../shared/money';
import { inMajorUnits } from '../../../providers/gateway/gateway';

/** Writes ISO 20022's customer credit transfer initiation, pain.001.001.03. */

export interface BankFile {
  reference: string;
  currency: Currency;
  payer: Payer;
  /** With the platform's offset. */
  issuedAt: string;
  /** The day on which the bank is asked to pay. */
  date: string;
  total: number;
  transfers: {
    reference: string;
    legalTitle: string;
    iban: string;
    amount: number;
    description: string;
  }[];
}

export const PAIN_TYPE = 'application/xml; charset=utf-8';

/** The schema allows 140, and SEPA banks refuse more than this. */
const LONGEST_NAME = 70;

/** Letters and signs that have no accent to drop. */
// prettier-ignore
const SPELLED: Record<string, string> = {
  ı: 'i', ß: 'ss', ł: 'l', Ł: 'L', đ: 'd', Đ: 'D', ø: 'o', Ø: 'O', æ: 'ae', Æ: 'AE', œ: 'oe', Œ: 'OE',
  '&': '+', '’': "'", '–': '-', '—': '-',
};

/**
 * Banks take Latin letters, digits, spaces and `/ - ? : ( ) . , ' +`. Letters of other scripts stay,
 * since a name without them would be another name.
 */
function bankName(name: string): string {
  const plain = name
    .normalize('NFKC')
    .replace(/\p{Script=Latin}\p{M}*/gu, (letter) => letter.normalize('NFD').charAt(0))
    .replace(/./gu, (character) => SPELLED[character] ?? character)
    .replace(/[^\p{L}\p{M}\d/?:().,'+-]+/gu, ' ')
    .trim();
  // The schema counts code points, and refuses an empty name.
  return Array.from(plain).slice(0, LONGEST_NAME).join('').trim() || '?';
}

/** A name such as `Id/IBAN` stands for elements inside each other. */
type Element = [path: string, content: string | Element[], attributes?: Record<string, string>];

function build(tree: DomHandler, [path, content, attributes = {}]: Element): void {
  const [name = '', ...inner] = path.split('/');
  tree.onopentag(name, inner.length === 0 ? attributes : {});
  if (inner.length > 0) build(tree, [inner.join('/'), content, attributes]);
  else if (typeof content === 'string') tree.ontext(content);
  else for (const child of content) build(tree, child);
  tree.onclosetag();
}

/** The schema fixes the order of the elements. */
export function writePain001(file: BankFile): string {
  const { reference, currency, payer, transfers } = file;
  const control: Element[] = [
    ['NbOfTxs', String(transfers.length)],
    ['CtrlSum', inMajorUnits(file.total)],
  ];
  const header: Element[] = [
    ['MsgId', reference],
    ['CreDtTm', file.issuedAt],
    ...control,
    ['InitgPty/Nm', bankName(payer.legalTitle)],
  ];
  const payment: Element[] = [
    ['PmtInfId', reference],
    ['PmtMtd', 'TRF'],
    // Each transfer is then a line of its own on the platform's bank statement.
    ['BtchBookg', 'false'],
    ...control,
    ['ReqdExctnDt', file.date],
    ['Dbtr/Nm', bankName(payer.legalTitle)],
    [
      'DbtrAcct',
      [
        ['Id/IBAN', payer.iban],
        ['Ccy', currency],
      ],
    ],
    ['DbtrAgt/FinInstnId/BIC', payer.swift],
    ...transfers.map((transfer): Element => [
      'CdtTrfTxInf',
      [
        ['PmtId/EndToEndId', transfer.reference],
        ['Amt/InstdAmt', inMajorUnits(transfer.amount), { Ccy: currency }],
        ['Cdtr/Nm', bankName(transfer.legalTitle)],
        ['CdtrAcct/Id/IBAN', transfer.iban],
        ['RmtInf/Ustrd', transfer.description],
      ],
    ]),
  ];
  const message: Element = [
    'CstmrCdtTrfInitn',
    [
      ['GrpHdr', header],
      ['PmtInf', payment],
    ],
  ];

  const tree = new DomHandler();
  build(tree, ['Document', [message], { xmlns: 'urn:iso:std:iso:20022:tech:xsd:pain.001.001.03' }]);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${DomUtils.getOuterHTML(tree.root, { xmlMode: true })}\n`;
}
