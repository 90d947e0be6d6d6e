import { namedOr, type DefaultTexts, type Email } from './shape';

function securityNotice(change: string): Email {
  return [
    change,
    `${change}. Bunu siz yapmadıysanız hemen şifrenizi sıfırlayın veya platform yöneticilerine haber verin.`,
  ];
}

export const TR: DefaultTexts = {
  greeting: { hello: 'Merhaba', beforeName: ' ', end: ',' },
  labels: {
    reference: 'Rezervasyon no',
    guests: 'Misafir sayısı',
    contact: 'Rezervasyon sahibi',
    pickUp: 'Buluşma',
    total: 'Toplam',
    balance: 'Kalan ödeme',
    refund: 'İade',
    reason: 'Neden',
    link: 'Rezervasyon sayfanız',
  },
  choosePassword:
    'Şifrenizi bu adresten belirleyin. Bağlantı tek kullanımlıktır ve 7 gün geçerlidir.',

  emails: {
    reservation_verify: [
      'Lütfen {{ reference }} numaralı rezervasyonunuzu onaylayın',
      'Yerleriniz {{ deadline }} saatine kadar ayrıldı. Rezervasyonu tamamlamak için bu bağlantıyı açıp onaylayın:',
      '{{ link }}',
      'Bunu siz istemediyseniz bir şey yapmanıza gerek yok; rezervasyon yapılmayacak.',
    ],
    reservation_confirmed: [
      '{{ reference }} numaralı rezervasyonunuz onaylandı',
      'Sizi ağırlamak için sabırsızlanıyoruz. Biletiniz ektedir; telefonunuzdan veya çıktı olarak gösterebilirsiniz.',
    ],
    reservation_requested: [
      '{{ reference }} numaralı talebinizi aldık',
      'Yeriniz ayrıldı, ancak henüz onaylanmadı. En geç 24 saat içinde yanıt vereceğiz.',
    ],
    reservation_payment_link: [
      '{{ reference }} numaralı rezervasyon için {{ amount }} ödeme',
      'Kalan {{ amount }} tutarını bu sayfadan kartla ödeyebilirsiniz:',
    ],
    reservation_passengers: [
      'Yolcu bilgileri: {{ product }}, {{ date }}',
      'Araçlarımızdaki herkesi yola çıkmadan önce Ulaştırma ve Altyapı Bakanlığına bildirmemiz yasal zorunluluktur. Lütfen her misafirin adını, soyadını, cinsiyetini, uyruğunu ve kimlik veya pasaport numarasını buradan girin:',
    ],
    reservation_paid: [
      '{{ reference }} için ödemeniz alındı',
      'Teşekkürler. Kartınızdan {{ amount }} tahsil edildi.',
    ],
    reservation_refund_withdrawn: [
      '{{ reference }} için iadeniz değişti',
      'İadeniz gönderilmeden önce rezervasyonunuz değişti. Bu nedenle iadenin {{ amount }} tutarındaki kısmı değişikliğin ödemesine sayıldı ve kartınıza gönderilmeyecek.',
    ],
    reservation_refunded: [
      '{{ reference }} için iade',
      'Kartınıza {{ amount }} iade edildi. Bankanızın bunu yansıtması birkaç gün sürebilir.',
    ],
    reservation_reminder: [
      'Görüşmek üzere: {{ product }}, {{ date }}',
      'Az kaldı. Yanınızda getirmeniz gerekenleri de gösteren biletiniz yeniden ektedir.',
    ],
    reservation_changed: [
      '{{ reference }} numaralı rezervasyonunuz değişti',
      'Güncel bilgiler aşağıdadır. Ekteki bilet öncekinin yerine geçer.',
    ],
    reservation_pick_up: [
      'Alış saatiniz: {{ product }}, {{ date }}',
      'Lütfen şu saatte ve yerde hazır olun: {{ pickUp }}. Daha önce bildirilen saatin yerine bu saat geçerlidir. Biletiniz ektedir.',
    ],
    reservation_retimed: [
      'Yeni saat: {{ product }}, {{ date }} {{ time }}',
      'Başlangıç saati {{ formerTime }} yerine {{ time }} oldu. Fiyatınız değişmedi. Daha önce bildirilenlerin yerine aşağıdaki bilgiler geçerlidir.',
    ],
    reservation_message: ['{{ product }} hakkında, {{ date }}', '{{ text }}'],
    reservation_option_moved: [
      '{{ reference }} numaralı opsiyonunuz başka bir kalkışa alındı',
      'Kalkış iptal edildiği için yerlerinizi aynı fiyatla aşağıdaki kalkışta tutuyoruz. Opsiyon henüz onaylanmadı.',
    ],
    reservation_choice: [
      '{{ date }} tarihli kalkışınız iptal edildi: yeni tarih ya da iade seçin',
      'Üzgünüz, bu kalkış yapılamayacak. Aynı fiyatla sonraki bir kalkışa geçebilir ya da iptal edip ödediğiniz tutarın tamamını geri alabilirsiniz.',
      'Seçim için son zaman: {{ deadline }}. Yanıt vermezseniz rezervasyonu iptal edip ödemenizin tamamını iade edeceğiz. Yerler seçim sırasına göre verilir:',
    ],
    reservation_cancelled: [
      '{{ reference }} numaralı rezervasyonunuz iptal edildi',
      'Bu rezervasyon iptal edildi; bileti artık geçerli değildir.',
    ],
    reservation_rejected: [
      '{{ reference }} numaralı talebinizi onaylayamadık',
      'Üzgünüz, sizi bu kalkışta ağırlayamıyoruz. Herhangi bir ödeme yapmanız gerekmez.',
    ],
    supplier_reservation: [
      'Yeni rezervasyon {{ reference }}: {{ product }}, {{ date }}',
      'Yeni bir onaylı rezervasyonunuz var.',
    ],
    supplier_request: [
      '{{ reference }} numaralı talep yanıtınızı bekliyor',
      'En geç {{ deadline }} itibarıyla onaylayın veya reddedin; sonra talep düşer.',
    ],
    supplier_request_lapsing: [
      '{{ reference }} numaralı talep düşmek üzere',
      'Henüz yanıt verilmedi. {{ deadline }} itibarıyla iptal edilecek ve koltukları satışa açılacak.',
    ],
    supplier_option_lapsing: [
      '{{ reference }} numaralı opsiyon düşmek üzere',
      'Onaylayın veya süresini uzatın. Aksi hâlde {{ deadline }} itibarıyla iptal edilecek ve koltukları satışa açılacak.',
    ],
    supplier_change: [
      '{{ reference }} numaralı rezervasyon değişti',
      'Kalkışı veya misafir sayısı değişti.',
    ],
    supplier_cancellation: [
      '{{ reference }} numaralı rezervasyon iptal edildi',
      'Koltukları yeniden satışa açıldı.',
    ],
    filing_due: [
      'U-ETDS: {{ runs }} bildirimi tamamlanmadı',
      '{{ runs }} için U-ETDS bildirimi tamamlanmadı. Son bildirim zamanı: {{ deadline }}. Neyin gerektiğini buradan görebilirsiniz:',
    ],
    agent_hand_back: [
      'Lütfen {{ reference }} misafirine {{ amount }} iade edin',
      '{{ organization }} bu rezervasyonu iptal etti veya fiyatını düşürdü. Lütfen misafirden aldığınız paranın {{ amount }} kadarını iade edin. Bu tutar hesabınızdan düşüldü.',
    ],

    guest_review_request: [
      '{{ product }} nasıldı?',
      'Bizi tercih ettiğiniz için teşekkür ederiz. Değerlendirmeniz diğer gezginlerin seçim yapmasına yardımcı olur. Yalnızca bir dakikanızı alır ve size yeniden sormayız. {{ deadline }} tarihine kadar buradan yazabilirsiniz:',
    ],
    guest_review_received: [
      'Yeni değerlendirme: {{ product }} için 5 üzerinden {{ rating }}',
      'Bir misafir {{ product }} için değerlendirme yazdı. Buradan okuyup yanıtlayabilirsiniz:',
    ],
    waiting_confirm: [
      'Lütfen bekleme listesindeki yerinizi onaylayın',
      'Bekleme listesine katılmak için bu bağlantıyı 24 saat içinde açıp onaylayın:',
      '{{ link }}',
      'Aynı bağlantıdan sıranızı görebilir ve listeden çıkabilirsiniz. Bunu siz istemediyseniz bir şey yapmanıza gerek yok.',
    ],
    waiting_offer: [
      'Yer açıldı: {{ product }}, {{ date }}',
      'Bekleme listesinde sıra size geldi. Yerleriniz {{ deadline }} saatine kadar ayrıldı. Buradan rezervasyon yapabilir veya yerleri sıradakine bırakabilirsiniz:',
      '{{ link }}',
      'Bir şey yapmazsanız öneri o saatte sona erer ve listeden çıkarsınız.',
    ],
    enquiry_answer: [
      '{{ organization }} mesajınızı yanıtladı',
      '{{ answer }}',
      'Mesajınız:\n{{ question }}',
    ],
    subscription_confirm: [
      '{{ organization }} aboneliğinizi onaylayın',
      'Bültenimizi almak için 7 gün içinde buradan onay verin. Bunu siz istemediyseniz bir şey yapmanız gerekmez.',
    ],
    subscription_welcome: [
      '{{ organization }} aboneliğiniz başladı',
      'Teşekkürler. Abonelikten dilediğiniz zaman çıkabilirsiniz:',
    ],

    organization_submitted: [
      namedOr('{{ organization }} başvurusunu aldık', 'Başvurunuzu aldık'),
      'Başvurunuz için teşekkür ederiz. İnceleme sonucunu en geç {{ deadline }} tarihinde bildireceğiz.',
      'Bu sırada giriş yapıp ürünlerinizi taslak olarak hazırlayabilirsiniz:',
    ],
    organization_approved: [
      '{{ organization }} onaylandı',
      '{{ organization }} onaylandı. Artık ürünlerinizi yayınlayıp satabilirsiniz:',
    ],
    organization_rejected: [
      '{{ organization }} başvurusunda düzeltme gerekiyor',
      '{{ organization }} başvurusunu şu nedenle onaylayamadık:',
      '{{ reason }}',
      'Girdiğiniz tüm bilgiler duruyor. Buradan düzeltip yeniden gönderebilirsiniz:',
    ],
    organization_banned: [
      '{{ organization }} için satış yasağı getirildi',
      '{{ organization }} şu nedenle yeni satış yapamaz:',
      '{{ reason }}',
      'Onaylı rezervasyonlarınız geçerlidir ve giriş yapmaya devam edebilirsiniz:',
    ],
    organization_ban_lifted: [
      '{{ organization }} yeniden satış yapabilir',
      '{{ organization }} için satış yasağı kaldırıldı:',
    ],
    organization_change_requested: [
      namedOr(
        '{{ organization }} için yasal veya banka bilgisi değişikliği istendi',
        'Yasal veya banka bilgileriniz için değişiklik istendi',
      ),
      'Değişiklik, incelememizden sonra geçerli olur. Bunu kuruluşunuzdan kimse istemediyse geri çekin ve hemen bize bildirin:',
    ],
    organization_change_approved: [
      '{{ organization }} için yasal veya banka bilgileri değişti',
      'Değişikliği onayladık; yeni bilgiler artık geçerli:',
    ],
    organization_change_rejected: [
      '{{ organization }} için yeni yasal veya banka bilgileri reddedildi',
      'Değişikliği şu nedenle onaylayamadık:',
      '{{ reason }}',
      'Mevcut bilgileriniz geçerli olmaya devam ediyor:',
    ],
    contract_offered: [
      '{{ organization }} için bir sözleşme onayınızı bekliyor',
      'Pazar yerinde satış için yürürlükte bir sözleşme gerekir. Koşulları okuyup kabul edin veya reddedin:',
    ],
    document_approved: [
      'Belge onaylandı: {{ document }}',
      '{{ organization }} adına yüklenen şu belgeyi onayladık: {{ document }}.',
    ],
    document_rejected: [
      'Belge reddedildi: {{ document }}',
      '{{ organization }} adına yüklenen şu belgeyi onaylayamadık: {{ document }}. Gerekçe:',
      '{{ reason }}',
      'Bilgilerini düzeltip veya dosyasını değiştirip buradan yeniden gönderin:',
    ],
    document_corrected: [
      'Belge düzeltildi: {{ document }}',
      '{{ organization }} adına kayıtlı şu onaylı belgenin bilgilerini düzelttik: {{ document }}. Bu bir yetki belgesiyse artık düzeltilen tarihler geçerlidir. Değişiklikleri buradan görebilirsiniz:',
    ],
    document_expiring: [
      '{{ document }} için son gün: {{ date }}',
      '{{ organization }} adına kayıtlı {{ document }}, {{ date }} tarihine kadar geçerlidir. Bir yetki belgesinin süresi dolunca ona bağlı ürünler satıştan kalkar.',
      'Yeni belge ancak onayımızdan sonra geçerli olur; lütfen erkenden yükleyin:',
    ],
    document_expired: [
      '{{ document }} artık geçerli değil',
      '{{ organization }} adına kayıtlı {{ document }}, {{ date }} tarihine kadar geçerliydi. Bu bir yetki belgesiyse, onu gerektiren ürünler satıştan kalktı. Hiçbir rezervasyon iptal edilmedi.',
      'Yeni belgeyi buradan yükleyin:',
    ],

    staff_invitation: [
      namedOr(
        'Kervan’da {{ organization }} ekibine davet edildiniz',
        'Kervan’da bir ekibe davet edildiniz',
      ),
      namedOr(
        '{{ inviter }} sizi {{ organization }} personeline ekledi.',
        'Bir tedarikçi sizi personeline ekledi. Böyle bir davet beklemiyorsanız iletiyi yok sayın.',
      ),
    ],
    agent_invitation: [
      'Kervan’da {{ organization }} için satış yapmaya davet edildiniz',
      '{{ inviter }} sizi {{ agent }} adına {{ organization }} turlarına rezervasyon yapmaya davet ediyor.',
      'Daveti bu adreste, yeni bir hesapla veya başka bir tedarikçi için kullandığınız hesapla kabul edin. Bağlantı 7 gün içinde bir kez kullanılabilir.',
    ],
    admin_invitation: [
      'Kervan yöneticiliğine davet edildiniz',
      '{{ inviter }} sizi yönetici olarak ekledi.',
    ],
    password_reset: [
      'Kervan şifrenizi sıfırlayın',
      'Yeni şifrenizi bu adresten belirleyin. Bağlantı tek kullanımlıktır ve bir saat geçerlidir.',
      '{{ link }}',
      'Bu isteği siz yapmadıysanız iletiyi yok sayın; şifreniz değişmez.',
    ],
    password_reset_invited: [
      'Kervan hesabınız henüz açılmadı',
      'Bu adres için şifre sıfırlama istendi. Kervan’a davet edildiniz ancak henüz şifre belirlemediniz; bu yüzden sıfırlanacak bir şifre yok.',
      'Şifrenizi davetinizdeki bağlantıyla belirleyin. Bağlantı kaybolduysa veya artık çalışmıyorsa sizi davet eden kişiden yeni bir davet isteyin.',
      'Bunu siz istemediyseniz bu iletiyi dikkate almayın.',
    ],
    password_reset_deactivated: [
      'Kervan hesabınız devre dışı',
      'Bu adres için şifre sıfırlama istendi. Hesap devre dışı olduğu için şifresi sıfırlanamaz. Kuruluşunuzun bir yöneticisi hesabı yeniden etkinleştirebilir.',
      'Bunu siz istemediyseniz bu iletiyi dikkate almayın.',
    ],
    email_code: [
      'E-posta adresinizi doğrulayın',
      'Bu kodu Kervan hesap ayarlarınıza girin. Kod bir saat geçerlidir.',
    ],
    password_changed: securityNotice('Kervan şifreniz değiştirildi'),
    email_changed: securityNotice('Kervan e-posta adresiniz değiştirildi'),
    two_step_on: securityNotice('İki adımlı giriş açıldı'),
    two_step_off: securityNotice('İki adımlı giriş kapatıldı'),
  },

  sms: {
    reservation_confirmed: '{{ reference }} numaralı rezervasyonunuz onaylandı:',
    reservation_requested: '{{ reference }} numaralı talebiniz onay bekliyor:',
    reservation_payment_link:
      '{{ reference }} numaralı rezervasyon için {{ amount }} ödeme: {{ link }}',
    reservation_reminder: '{{ reference }} için hatırlatma:',
    reservation_changed: '{{ reference }} numaralı rezervasyonunuz değişti:',
    reservation_pick_up: '{{ reference }} için alış: {{ pickUp }}.',
    reservation_retimed: '{{ reference }} için saat değişti (eskisi {{ formerTime }}):',
    reservation_message: '{{ reference }} numaralı rezervasyon: {{ text }}',
    reservation_option_moved: '{{ reference }} numaralı opsiyonunuz taşındı:',
    reservation_choice:
      '{{ reference }}: {{ date }} kalkışı iptal edildi. En geç {{ deadline }} yeni tarih ya da iade seçin:',
    reservation_cancelled: '{{ reference }} numaralı rezervasyonunuz iptal edildi:',
    reservation_rejected: 'Üzgünüz, {{ reference }} onaylanamadı:',
    supplier_request_lapsing: 'Kervan: {{ reference }} için son yanıt {{ deadline }}.',
    reservation_passengers:
      '{{ reference }} transferiniz için kimlik bilgileri yasal olarak gerekli:',
    filing_due: 'Kervan: {{ runs }} için U-ETDS bildirimi tamamlanmadı. Son zaman: {{ deadline }}.',
    document_expiring: 'Kervan: {{ document }} için son gün: {{ date }}. Lütfen yenisini yükleyin.',
    document_expired: 'Kervan: {{ document }} artık geçerli değil. Lütfen yenisini yükleyin.',
  },
};
