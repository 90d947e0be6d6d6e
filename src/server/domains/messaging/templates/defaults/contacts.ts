import { endingWith, type DefaultWordings } from './shape';

export const CONTACT_WORDINGS = {
  enquiry_answer: {
    email: {
      EN: ['An answer from {{ organization }}', '{{ answer }}', 'You wrote:\n{{ question }}'],
      TR: ['{{ organization }} mesajınızı yanıtladı', '{{ answer }}', 'Mesajınız:\n{{ question }}'],
      RU: ['Ответ от {{ organization }}', '{{ answer }}', 'Вы писали:\n{{ question }}'],
      DE: ['Antwort von {{ organization }}', '{{ answer }}', 'Ihre Nachricht:\n{{ question }}'],
      PL: ['Odpowiedź od {{ organization }}', '{{ answer }}', 'Twoja wiadomość:\n{{ question }}'],
    },
  },
  subscription_confirm: {
    email: endingWith('{{ link }}', {
      EN: [
        'Confirm your subscription to {{ organization }}',
        'Confirm here within 7 days to get our news. If you did not ask for it, do nothing.',
      ],
      TR: [
        '{{ organization }} aboneliğinizi onaylayın',
        'Bültenimizi almak için 7 gün içinde buradan onay verin. Bunu siz istemediyseniz bir şey yapmanız gerekmez.',
      ],
      RU: [
        'Подтвердите подписку на {{ organization }}',
        'Чтобы получать наши новости, подтвердите подписку в течение 7 дней. Если это были не вы, ничего не делайте.',
      ],
      DE: [
        'Bestätigen Sie Ihr Abonnement bei {{ organization }}',
        'Bestätigen Sie hier innerhalb von 7 Tagen, um unseren Newsletter zu erhalten. Falls Sie ihn nicht bestellt haben, müssen Sie nichts tun.',
      ],
      PL: [
        'Potwierdź subskrypcję {{ organization }}',
        'Aby otrzymywać nasz newsletter, potwierdź w ciągu 7 dni. Jeśli to nie Twoja prośba, nic nie rób.',
      ],
    }),
  },
  subscription_welcome: {
    email: endingWith('{{ link }}', {
      EN: [
        'You are subscribed to {{ organization }}',
        'Thank you. You can unsubscribe at any time:',
      ],
      TR: [
        '{{ organization }} aboneliğiniz başladı',
        'Teşekkürler. Abonelikten dilediğiniz zaman çıkabilirsiniz:',
      ],
      RU: ['Вы подписаны на {{ organization }}', 'Спасибо. Отписаться можно в любое время:'],
      DE: [
        'Sie haben {{ organization }} abonniert',
        'Vielen Dank. Sie können sich jederzeit abmelden:',
      ],
      PL: [
        'Subskrypcja {{ organization }} jest aktywna',
        'Dziękujemy. Możesz zrezygnować w każdej chwili:',
      ],
    }),
  },
} satisfies DefaultWordings;
