import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import {
  contactStates,
  type ContactQuery,
  type ContactRecord,
} from '../../../../shared/channels/contacts/schemas';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import type { HistorySubject } from '../../../platform/history';
import { filter, listPage, matching, type Rows } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { withActions } from '../../../platform/states';
import { contacts, websites, type ContactRow } from '../../../schema/websites';
import { privateUrl } from '../../messaging/links/links';

type Selected = { row: ContactRow; website: ContactRecord['website'] };

function selectContacts(tx: Transaction, where: SQL | undefined): Rows<Selected> {
  return tx.db
    .select({ row: contacts, website: { id: websites.id, name: websites.name } })
    .from(contacts)
    .innerJoin(websites, eq(websites.id, contacts.websiteId))
    .where(and(owned(tx, contacts.organizationId), where));
}

export function unsubscribeUrlOf(tx: Transaction, { id, websiteId, locale }: ContactRow): string {
  return privateUrl(tx, websiteId, locale, 'unsubscribe', id);
}

function present(tx: Transaction, { row, website }: Selected): ContactRecord {
  return {
    ...withActions(tx, 'Contact', contactStates, row),
    website,
    unsubscribeUrl: row.status === 'SUBSCRIBED' ? unsubscribeUrlOf(tx, row) : null,
  };
}

export async function listContacts(
  tx: Transaction,
  query: ContactQuery,
): Promise<Page<ContactRecord>> {
  const where = and(
    matching(
      sql`fold(concat_ws(' ', ${contacts.email}, ${contacts.name}, ${contacts.phoneNumber}, ${contacts.message}))`,
      query.q,
    ),
    filter(contacts.isContactUs, query.isContactUs),
    filter(contacts.status, query.status),
    filter(contacts.websiteId, query.websiteId),
  );
  const { items, total } = await listPage(tx, selectContacts(tx, where), {
    query,
    sorts: { createdAt: contacts.createdAt, email: contacts.email, status: contacts.status },
    id: contacts.id,
  });
  return { items: items.map((each) => present(tx, each)), total };
}

export async function getContact(tx: Transaction, id: string): Promise<ContactRecord> {
  return present(tx, found(await selectContacts(tx, eq(contacts.id, id))));
}

export async function lockContact(tx: Transaction, id: string): Promise<ContactRow> {
  return found(
    await tx.db
      .select()
      .from(contacts)
      .where(and(eq(contacts.id, id), owned(tx, contacts.organizationId)))
      .for('update'),
  );
}

/** The history stores no name for a contact, so that the person's data can be erased. */
export function aboutContact({ id, organizationId }: ContactRow): HistorySubject {
  return { subject: 'Contact', id, name: '', organizationId };
}
