// Delays and fails the page's replies. It works through the page's own hook, so it suits a server and workers alike.

/** @import { Page } from '@playwright/test' */

/** Holds back every reply, or those of one route, until the function that this returns is called. @param {Page} page @param {string} [route] */
export async function holdReplies(page, route) {
  const release = await page.evaluateHandle((held) => {
    let open = () => {};
    const gate = new Promise((resolve) => (open = () => resolve(undefined)));
    Object.assign(globalThis, { beforeReply: async (/** @type {string} */ asked) => (held ?? asked) === asked && gate });
    return open;
  }, route);
  return () => release.evaluate((open) => open());
}

/** Fails the replies of a route until the function that this returns is called. @param {Page} page @param {string} route */
export async function failReplies(page, route) {
  await page.evaluate((failing) => {
    const beforeReply = async (/** @type {string} */ asked) => {
      if (asked === failing) throw new Error('the connection was lost');
    };
    Object.assign(globalThis, { beforeReply });
  }, route);
  return () => page.evaluate(() => void Object.assign(globalThis, { beforeReply: undefined }));
}
