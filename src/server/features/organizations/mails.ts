import type { OrganizationAction } from '../../../shared/features/organizations/states';
import { letter } from '../outbox/letter';
import type { MailTemplate } from '../outbox/queue-mail';

interface Params {
  name: string;
  organization: string;
  link: string;
  reason: string;
  reviewDue: string;
}

type Wording = (params: Params) => { subject: string; paragraphs: string[] };

function endingInLink(wording: Wording): Wording {
  return (params) => {
    const { subject, paragraphs } = wording(params);
    return { subject, paragraphs: [...paragraphs, params.link] };
  };
}

function template(kind: string, en: Wording, tr: Wording): MailTemplate<Params> {
  return letter(kind, endingInLink(en), endingInLink(tr));
}

/** What an organization's managers are told of each change of its status. */
export const statusMails: Record<OrganizationAction, MailTemplate<Params>> = {
  submit: template(
    'organization_submitted',
    ({ organization, reviewDue }) => ({
      subject: `We have received your application for ${organization}`,
      paragraphs: [
        `Thank you for applying. We will review ${organization} and answer by ${reviewDue}.`,
        'Meanwhile you can sign in and prepare your products as drafts:',
      ],
    }),
    ({ organization, reviewDue }) => ({
      subject: `${organization} başvurusunu aldık`,
      paragraphs: [
        `Başvurunuz için teşekkür ederiz. İnceleme sonucunu en geç ${reviewDue} tarihinde bildireceğiz.`,
        'Bu sırada giriş yapıp ürünlerinizi taslak olarak hazırlayabilirsiniz:',
      ],
    }),
  ),
  approve: template(
    'organization_approved',
    ({ organization }) => ({
      subject: `${organization} is approved`,
      paragraphs: [`${organization} is approved. You can now publish products and sell them:`],
    }),
    ({ organization }) => ({
      subject: `${organization} onaylandı`,
      paragraphs: [`${organization} onaylandı. Artık ürünlerinizi yayınlayıp satabilirsiniz:`],
    }),
  ),
  reject: template(
    'organization_rejected',
    ({ organization, reason }) => ({
      subject: `Your application for ${organization} needs changes`,
      paragraphs: [
        `We could not approve ${organization}, for this reason:`,
        reason,
        'All that you entered is kept. Correct it and submit it again here:',
      ],
    }),
    ({ organization, reason }) => ({
      subject: `${organization} başvurusunda düzeltme gerekiyor`,
      paragraphs: [
        `${organization} başvurusunu şu nedenle onaylayamadık:`,
        reason,
        'Girdiğiniz tüm bilgiler duruyor. Buradan düzeltip yeniden gönderebilirsiniz:',
      ],
    }),
  ),
  ban: template(
    'organization_banned',
    ({ organization, reason }) => ({
      subject: `${organization} is banned from selling`,
      paragraphs: [
        `${organization} can make no new sales, for this reason:`,
        reason,
        'Your confirmed reservations stand, and you can still sign in:',
      ],
    }),
    ({ organization, reason }) => ({
      subject: `${organization} için satış yasağı getirildi`,
      paragraphs: [
        `${organization} şu nedenle yeni satış yapamaz:`,
        reason,
        'Onaylı rezervasyonlarınız geçerlidir ve giriş yapmaya devam edebilirsiniz:',
      ],
    }),
  ),
  lift: template(
    'organization_ban_lifted',
    ({ organization }) => ({
      subject: `${organization} can sell again`,
      paragraphs: [`The ban on ${organization} is lifted:`],
    }),
    ({ organization }) => ({
      subject: `${organization} yeniden satış yapabilir`,
      paragraphs: [`${organization} için satış yasağı kaldırıldı:`],
    }),
  ),
};
