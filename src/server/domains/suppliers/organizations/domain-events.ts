import { defineEvent } from '../../../platform/domain-events';

/** The organization with this id has another IBAN or legal title, or was banned. It is locked. */
export const payeeChanged = defineEvent<string>('payee changed');
