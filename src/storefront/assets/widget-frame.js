// Tells the page around the widget how tall it is, so that the frame never scrolls. The height is
// no secret, and only the listed sites can be that page.
const report = () =>
  parent.postMessage(
    { kervanHeight: Math.ceil(document.body.getBoundingClientRect().height) },
    '*',
  );

// A browser does not draw a hidden frame, and so calls no observer until the first report.
report();
new ResizeObserver(report).observe(document.body);
