import type { Locale } from '../../../../../shared/language';
import {
  endingWith,
  inEachLocale,
  namedOr,
  type DefaultWording,
  type DefaultWordings,
} from './shape';

const IF_NOT_YOU = {
  EN: 'If that was not you, reset your password or tell the platform’s admins at once.',
  TR: 'Bunu siz yapmadıysanız hemen şifrenizi sıfırlayın veya platform yöneticilerine haber verin.',
  RU: 'Если это были не вы, немедленно сбросьте пароль или сообщите администраторам платформы.',
  DE: 'Falls Sie das nicht waren, setzen Sie sofort Ihr Passwort zurück oder informieren Sie die Administratoren der Plattform.',
  PL: 'Jeśli to nie Ty, natychmiast zresetuj hasło lub powiadom administratorów platformy.',
};

const CHOOSE_PASSWORD = {
  EN: 'Choose your password at this address. It works once, for 7 days.',
  TR: 'Şifrenizi bu adresten belirleyin. Bağlantı tek kullanımlıktır ve 7 gün geçerlidir.',
  RU: 'Задайте пароль по этой ссылке. Она одноразовая и действует 7 дней.',
  DE: 'Wählen Sie unter dieser Adresse Ihr Passwort. Der Link gilt einmal und 7 Tage lang.',
  PL: 'Ustaw hasło pod tym adresem. Link jest jednorazowy i ważny przez 7 dni.',
};

function change(what: Record<Locale, string>): DefaultWording {
  return {
    email: inEachLocale((locale) => [what[locale], `${what[locale]}. ${IF_NOT_YOU[locale]}`]),
  };
}

function invitation(email: DefaultWording['email']): DefaultWording {
  return { email: endingWith((locale) => `${CHOOSE_PASSWORD[locale]}\n\n{{ link }}`, email) };
}

export const ACCOUNT_WORDINGS = {
  staff_invitation: invitation({
    EN: [
      namedOr(
        'You are invited to join {{ organization }} on Kervan',
        'You are invited to join a team on Kervan',
      ),
      namedOr(
        '{{ inviter }} has added you to the staff of {{ organization }}.',
        'A supplier has added you to its staff. If you did not expect this, ignore it.',
      ),
    ],
    TR: [
      namedOr(
        'Kervan’da {{ organization }} ekibine davet edildiniz',
        'Kervan’da bir ekibe davet edildiniz',
      ),
      namedOr(
        '{{ inviter }} sizi {{ organization }} personeline ekledi.',
        'Bir tedarikçi sizi personeline ekledi. Böyle bir davet beklemiyorsanız iletiyi yok sayın.',
      ),
    ],
    RU: [
      namedOr(
        'Приглашение в команду {{ organization }} в Kervan',
        'Приглашение в команду в Kervan',
      ),
      namedOr(
        '{{ inviter }} приглашает вас в команду {{ organization }}.',
        'Поставщик приглашает вас в свою команду. Если вы этого не ждали, ничего не делайте.',
      ),
    ],
    DE: [
      namedOr(
        'Einladung ins Team von {{ organization }} bei Kervan',
        'Einladung in ein Team bei Kervan',
      ),
      namedOr(
        '{{ inviter }} hat Sie zum Team von {{ organization }} hinzugefügt.',
        'Ein Anbieter hat Sie zu seinem Team hinzugefügt. Wenn Sie das nicht erwartet haben, müssen Sie nichts tun.',
      ),
    ],
    PL: [
      namedOr(
        'Zaproszenie do zespołu {{ organization }} w Kervan',
        'Zaproszenie do zespołu w Kervan',
      ),
      namedOr(
        '{{ inviter }} zaprasza Cię do zespołu {{ organization }}.',
        'Dostawca zaprasza Cię do swojego zespołu. Jeśli się tego nie spodziewasz, zignoruj tę wiadomość.',
      ),
    ],
  }),
  admin_invitation: invitation({
    EN: ['You are invited to administer Kervan', '{{ inviter }} has made you an admin.'],
    TR: ['Kervan yöneticiliğine davet edildiniz', '{{ inviter }} sizi yönetici olarak ekledi.'],
    RU: [
      'Приглашение стать администратором Kervan',
      '{{ inviter }} приглашает вас стать администратором.',
    ],
    DE: [
      'Einladung zur Verwaltung von Kervan',
      '{{ inviter }} hat Ihnen Administratorrechte gegeben.',
    ],
    PL: [
      'Zaproszenie do administrowania Kervan',
      '{{ inviter }} nadaje Ci uprawnienia administratora.',
    ],
  }),
  password_reset: {
    email: {
      EN: [
        'Reset your Kervan password',
        'Choose a new password at this address. It works once, for one hour.',
        '{{ link }}',
        'If you did not ask for this, ignore it: your password stays as it is.',
      ],
      TR: [
        'Kervan şifrenizi sıfırlayın',
        'Yeni şifrenizi bu adresten belirleyin. Bağlantı tek kullanımlıktır ve bir saat geçerlidir.',
        '{{ link }}',
        'Bu isteği siz yapmadıysanız iletiyi yok sayın; şifreniz değişmez.',
      ],
      RU: [
        'Сброс пароля Kervan',
        'Задайте новый пароль по этой ссылке. Она одноразовая и действует один час.',
        '{{ link }}',
        'Если вы не запрашивали сброс, ничего не делайте: пароль останется прежним.',
      ],
      DE: [
        'Kervan-Passwort zurücksetzen',
        'Wählen Sie unter dieser Adresse ein neues Passwort. Der Link gilt einmal und eine Stunde lang.',
        '{{ link }}',
        'Wenn Sie das nicht angefordert haben, müssen Sie nichts tun: Ihr Passwort bleibt unverändert.',
      ],
      PL: [
        'Zresetuj hasło do Kervan',
        'Ustaw nowe hasło pod tym adresem. Link jest jednorazowy i ważny przez godzinę.',
        '{{ link }}',
        'Jeśli to nie Twoja prośba, zignoruj tę wiadomość: hasło się nie zmieni.',
      ],
    },
  },
  email_code: {
    email: endingWith('{{ code }}', {
      EN: [
        'Confirm your e-mail address',
        'Enter this code in your Kervan account settings. It works for one hour.',
      ],
      TR: [
        'E-posta adresinizi doğrulayın',
        'Bu kodu Kervan hesap ayarlarınıza girin. Kod bir saat geçerlidir.',
      ],
      RU: [
        'Подтвердите адрес электронной почты',
        'Введите этот код в настройках учётной записи Kervan. Он действует один час.',
      ],
      DE: [
        'Bestätigen Sie Ihre E-Mail-Adresse',
        'Geben Sie diesen Code in Ihren Kervan-Kontoeinstellungen ein. Er gilt eine Stunde lang.',
      ],
      PL: [
        'Potwierdź adres e-mail',
        'Wpisz ten kod w ustawieniach konta Kervan. Jest ważny przez godzinę.',
      ],
    }),
  },
  password_changed: change({
    EN: 'Your Kervan password was changed',
    TR: 'Kervan şifreniz değiştirildi',
    RU: 'Ваш пароль Kervan изменён',
    DE: 'Ihr Kervan-Passwort wurde geändert',
    PL: 'Twoje hasło do Kervan zostało zmienione',
  }),
  email_changed: change({
    EN: 'Your Kervan e-mail address was changed',
    TR: 'Kervan e-posta adresiniz değiştirildi',
    RU: 'Ваш адрес электронной почты в Kervan изменён',
    DE: 'Ihre E-Mail-Adresse bei Kervan wurde geändert',
    PL: 'Twój adres e-mail w Kervan został zmieniony',
  }),
  two_step_on: change({
    EN: 'Two-step sign-in was turned on',
    TR: 'İki adımlı giriş açıldı',
    RU: 'Двухэтапный вход включён',
    DE: 'Die zweistufige Anmeldung wurde eingeschaltet',
    PL: 'Włączono logowanie dwuetapowe',
  }),
  two_step_off: change({
    EN: 'Two-step sign-in was turned off',
    TR: 'İki adımlı giriş kapatıldı',
    RU: 'Двухэтапный вход отключён',
    DE: 'Die zweistufige Anmeldung wurde ausgeschaltet',
    PL: 'Wyłączono logowanie dwuetapowe',
  }),
} satisfies DefaultWordings;
