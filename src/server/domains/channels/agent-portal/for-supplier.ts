import { type Finding, fixedMessage, type Message } from '../../../../shared/message';
import { asSupplier } from '../../../platform/as-supplier';
import type { Transaction } from '../../../platform/context';
import { Refusal } from '../../../platform/refusal';

/** These name the supplier's licences, contracts and drafts, which are its own business. */
const SUPPLIERS_OWN = new Set([
  'organization_not_approved',
  'license_expired',
  'license_missing',
  'product_not_published',
  'package_not_published',
  'no_price',
  'no_rate',
  'no_quota',
]);

const notOnSale = fixedMessage('not_on_sale', {
  en: 'The supplier does not have this on sale for this departure and party.',
  tr: 'Tedarikçi bu kalkış ve grup için satış yapmıyor.',
});

function toldToAgent(message: Message): Message {
  return SUPPLIERS_OWN.has(message.code) ? notOnSale : message;
}

/** Reasons as an agent is told them. Their fixes are left out, being pages of the supplier's. */
export function findingsForAgent(findings: readonly Finding[]): Finding[] {
  const told = findings.map(({ message, path }) => ({
    message: toldToAgent(message),
    // The desk's form has these fields under `agent`.
    path: path?.replace(/^agent\./, ''),
  }));
  return told.filter(
    ({ message }, index) =>
      message !== notOnSale || told.findIndex((each) => each.message === notOnSale) === index,
  );
}

/** `asSupplier`, with refusals worded for the agent. */
export function forSupplier<Result>(
  tx: Transaction,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  return asSupplier(tx, work).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(error.status, toldToAgent(error.reason), findingsForAgent(error.findings));
  });
}
