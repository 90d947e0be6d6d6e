/**
 * The first click of a double click may have been answered by the time of the second, which would
 * then submit again, or press the button that has taken its place.
 */
export function ignoreDoubleClicks(): void {
  window.addEventListener(
    'click',
    (event) => {
      const { detail, target } = event;
      if (detail < 2 || !(target instanceof Element)) return;
      if (!target.closest('button[type="submit"], [data-single-click]')) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
}
