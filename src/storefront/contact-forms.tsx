import type { ReactElement } from 'react';
import { ENQUIRY_TYPES } from '../shared/channels/contacts/schemas';
import { Choice, Field, FormFault, LegalLinks, Submit, Tick } from './fields';
import { Narrow } from './parts';
import { useSite } from './site';

export function ContactForm({ isEnquiry }: { isEnquiry: boolean }): ReactElement {
  const { t, name } = useSite();
  return (
    <Narrow title={t(isEnquiry ? 'contact' : 'newsletter')}>
      <form className="stack" method="post">
        <FormFault />
        <Field name="name" label={t('name')} required={isEnquiry} autoComplete="name" />
        <Field name="email" label={t('email')} type="email" required autoComplete="email" />
        <Field name="phoneNumber.number" label={t('phone')} type="tel" autoComplete="tel" />
        {isEnquiry && (
          <Choice
            name="type"
            label={t('subject')}
            options={ENQUIRY_TYPES.map((type) => [type, t(type)])}
          />
        )}
        {isEnquiry ? (
          <Field name="message" label={t('message')} type="textarea" required />
        ) : (
          <Tick name="consent" label={t('consent', { site: name })} required />
        )}
        <LegalLinks />
        <Submit>{t(isEnquiry ? 'send' : 'subscribe')}</Submit>
      </form>
    </Narrow>
  );
}

/**
 * Mail filters open the links in an e-mail, so a link does nothing until the guest presses this
 * button.
 */
export function OneButton({ word }: { word: 'confirm' | 'unsubscribe' }): ReactElement {
  const { t } = useSite();
  return (
    <Narrow title={t('newsletter')}>
      <form method="post">
        <button>{t(word)}</button>
      </form>
    </Narrow>
  );
}
