// Blocks the first paint, so that a dark portal never flashes white while its code loads.
(() => {
  let theme = null;
  try {
    theme = localStorage.getItem('kervan-theme');
  } catch {
    // Where storage is refused, the device decides.
  }
  const deviceIsDark = matchMedia('(prefers-color-scheme: dark)').matches;
  const dark = theme === 'dark' || (theme !== 'light' && deviceIsDark);
  document.documentElement.dataset.mantineColorScheme = dark ? 'dark' : 'light';
})();
