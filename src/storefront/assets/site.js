// The only script of a storefront. Every page works without it.
const timer = document.querySelector('[data-seconds-left]');

if (timer) {
  // Counted from the server's figure, so that a phone with a wrong clock shows the right time.
  const end = Date.now() + Number(timer.dataset.secondsLeft) * 1000;
  const tick = () => {
    const left = Math.max(0, Math.ceil((end - Date.now()) / 1000));
    timer.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}`;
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

document.querySelector('[role="alert"]')?.focus();
document.querySelector('[data-follow]')?.click();
