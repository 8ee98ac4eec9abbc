// Keeps the keyboard's focus and the reader's eye on the page.

/** When the focused control goes away, the nearest part of the page that held it takes over. */
export function guardFocus(): void {
  let chain: HTMLElement[] = [];
  addEventListener("focusin", (event) => {
    chain = event.composedPath().filter((node) => node instanceof HTMLElement);
  });
  new MutationObserver(() => {
    const usable = (node: HTMLElement): boolean =>
      node.isConnected && !node.closest("[inert], [hidden]");
    const active = document.activeElement;
    if (!chain[0] || usable(chain[0]) || (active !== document.body && active !== chain[0])) return;
    const heir = chain.find(usable);
    if (heir && !heir.hasAttribute("tabindex")) heir.tabIndex = -1;
    heir?.focus({ preventScroll: true });
  }).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["inert", "hidden"],
  });
}

/** Scrolls to the card that holds the result, unless all of it is in sight with room to grow. */
export function revealResult(): void {
  const card = document.querySelector(".result");
  if (!card) return;
  const { top, bottom } = card.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 3 || bottom > innerHeight)
    card.scrollIntoView({ block: "start" });
}
