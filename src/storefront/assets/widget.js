// Runs on a supplier's own site. It puts the calendar in place of each pasted link, once the
// calendar has answered. If it never does, as on a site that is not listed, the link stays.
{
  const kervan = new URL(document.currentScript.src).origin;

  for (const link of document.querySelectorAll('a[data-kervan-widget]')) {
    if (link.origin !== kervan) continue;
    // Each pasted line runs this script again.
    link.removeAttribute('data-kervan-widget');

    const frame = document.createElement('iframe');
    frame.title = link.textContent;
    frame.src = `${kervan}${link.pathname}?framed=1`;
    frame.style.cssText =
      'display:block;width:100%;max-width:460px;height:0;border:0;visibility:hidden;color-scheme:light';
    addEventListener('message', ({ source, data }) => {
      if (source !== frame.contentWindow || !(data?.kervanHeight > 0)) return;
      frame.style.setProperty('height', `${Number(data.kervanHeight)}px`, 'important');
      frame.style.visibility = 'visible';
      link.remove();
    });
    link.after(frame);
  }
}
