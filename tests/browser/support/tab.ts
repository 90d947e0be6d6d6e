/** A document on Kervan's origin that runs nothing. A tab waits here between tests. */
export const IDLE_PAGE = '/api/health';

/** Calls whose effect a tab would carry into the next test. */
function watchLastingCalls(page, onCall) {
  const lasting = [
    [page, ['addInitScript', 'exposeFunction', 'exposeBinding', 'setExtraHTTPHeaders']],
    [page.context(), ['addInitScript', 'route', 'setOffline', 'grantPermissions']],
    [page.clock, ['install', 'pauseAt', 'setFixedTime', 'fastForward', 'runFor']],
  ];
  for (const [owner, names] of lasting) {
    for (const name of names) {
      const original = owner[name].bind(owner);
      owner[name] = (...values) => (onCall(), original(...values));
    }
  }
}

/** Leaves the tab as a new one is, except for the files that it has cached and compiled. */
async function wipe(page, devTools) {
  const context = page.context();
  for (const other of context.pages()) if (other !== page) await other.close();
  for (const emitter of [context, page]) {
    // Playwright itself listens for the other two.
    const events = emitter.eventNames().filter((name) => !['close', 'crash'].includes(name));
    for (const name of events) await emitter.removeAllListeners(name, { behavior: 'ignoreErrors' });
  }
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.goto(IDLE_PAGE);
  await page.mouse.move(-1, -1);
  await context.clearCookies();
  await page.evaluate(() => sessionStorage.clear());
  const { origin } = new URL(page.url());
  await devTools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
  await devTools.send('Page.resetNavigationHistory');
}

/**
 * One tab for the tests of a worker, since a new one has to download and compile the portal again.
 * Playwright's own `reuseContext` would empty the cache. A test gets a new tab when it needs other
 * options, or when the test before it changed what `wipe` cannot undo.
 */
export function reusedTab(browser) {
  let tab;

  async function close() {
    await tab?.page.context().close();
    tab = undefined;
  }

  async function open(options) {
    // The browser adds the running test's options itself.
    const page = await (await browser.newContext()).newPage();
    const opened = { page, options, devTools: await page.context().newCDPSession(page) };
    watchLastingCalls(page, () => (opened.isSpent = true));
    return opened;
  }

  return {
    async take({ viewport, colorScheme, reducedMotion, ...others }) {
      const options = JSON.stringify(others);
      if (tab?.options !== options) await close();
      tab ??= await open(options);
      await tab.page.setViewportSize(viewport);
      await tab.page.emulateMedia({ media: null, colorScheme, reducedMotion });
      return tab.page;
    },
    /** Closing is what saves the page of a failed test for its report. */
    async giveBack(hasFailed) {
      for (const other of browser.contexts()) if (other !== tab.page.context()) await other.close();
      if (hasFailed || tab.isSpent || tab.page.isClosed()) await close();
      else await wipe(tab.page, tab.devTools);
    },
  };
}
