// The only script of a storefront. Every page works without it.
const timer = document.querySelector('[data-seconds-left]');

if (timer) {
  // Counted from the server's figure, so that a phone with a wrong clock shows the right time.
  const end = Date.now() + Number(timer.dataset.secondsLeft) * 1000;
  const tick = () => {
    const left = Math.max(0, Math.ceil((end - Date.now()) / 1000));
    const clock = new Date(left * 1000).toISOString().slice(14, 19);
    const hours = Math.floor(left / 3600);
    timer.textContent = hours > 0 ? `${hours}:${clock}` : clock.replace(/^0/, '');
    if (left > 0) setTimeout(tick, 500);
    else location.replace(location.pathname);
  };
  tick();
}

// Ignores a second press of a submit button, which would make a second hold.
let isSending = false;
addEventListener('pageshow', () => (isSending = false));
addEventListener('submit', (event) => {
  if (event.target.method !== 'post') return;
  if (isSending) event.preventDefault();
  isSending = true;
  setTimeout(() => (isSending = false), 5000);
});

// Presses "Update the total" for the guest. If that fails, the button comes back.
const recount = document.querySelector('[data-recount]');
if (recount) {
  const total = document.querySelector('.party-total');
  let latest;
  recount.hidden = true;
  // Another day, package, currency or language is for the same guests.
  const keepGuests = () => {
    const links = '.calendar a, a.step, #book li .chip, #meeting .button, .menu a';
    for (const link of document.querySelectorAll(links)) {
      const query = new URLSearchParams(link.search);
      for (const { name, value } of document.querySelectorAll('.party select'))
        query.set(name, value);
      link.search = query;
    }
  };
  const update = async () => {
    const address = new URL(recount.formAction);
    address.search = new URLSearchParams(new FormData(recount.form));
    latest = address;
    keepGuests();
    total.ariaBusy = 'true';
    const html = await fetch(address)
      .then((reply) => reply.text())
      .catch(() => '');
    if (latest !== address) return;
    const fresh = new DOMParser().parseFromString(html, 'text/html').querySelector('.party-total');
    total.replaceChildren(...(fresh?.childNodes ?? []));
    total.ariaBusy = 'false';
    recount.hidden = Boolean(fresh);
  };
  recount.form.addEventListener('change', update);
  // Going back restores the form's choices, and not their total.
  const [arrival] = performance.getEntriesByType('navigation');
  if (arrival?.type === 'back_forward') addEventListener('pageshow', update, { once: true });
}

// The booking bar only leads to the panel, so it steps aside while the panel is in view.
const bar = document.querySelector('.booking-bar');
if (bar)
  new IntersectionObserver(([panel]) => bar.classList.toggle('aside', panel.isIntersecting), {
    rootMargin: '0px 0px -40% 0px',
  }).observe(document.querySelector('#book'));

// Enter in the promo code's field applies it, while the rest of the form may still be empty.
document.querySelector('[name="promoCode"]')?.addEventListener('keydown', (event) => {
  if (event.key !== 'Enter' || event.isComposing) return;
  event.preventDefault();
  document.querySelector('[name="promo"]').click();
});

document.querySelector('[role="alert"]')?.focus();
document.querySelector('[data-follow]')?.click();
