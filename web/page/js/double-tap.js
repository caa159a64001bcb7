// The first half of a double tap may bring something else under the finger. The second half is kept from pressing that.

/** A second touch this soon after the first, and this near, is part of a double tap. */
const [SOON_MS, NEAR_PIXELS] = [350, 24];

/** @type {{ control: Element | null, label: string, x: number, y: number, time: number } | undefined} */
let first;

/** @param {Event} event */
const controlOf = ({ target }) => (target instanceof Element ? target.closest('button, a, label, summary, select, .track, .sheet') : null);

/** @param {Element | null} control */
const labelOf = (control) => control?.ariaLabel ?? (control?.matches('button') ? control.textContent : '') ?? '';

/** A button that was drawn anew with the same words is still the same one. @param {Event} event */
function isOnAnother(event) {
  const control = controlOf(event);
  return Boolean(first?.control) && control !== first?.control && !(first?.label && labelOf(control) === first.label);
}

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopPropagation();
}

// A mouse counts its own clicks. Its press would move a slider, and its click would work anything else.
addEventListener('mousedown', (event) => event.detail > 1 && isOnAnother(event) && ignore(event), true);
addEventListener(
  'click',
  (event) => {
    if (event.detail > 1 && isOnAnother(event)) return ignore(event);
    const control = controlOf(event);
    // A click by keyboard counts as none.
    if (event.detail > 0) first = { control, label: labelOf(control), x: event.clientX, y: event.clientY, time: event.timeStamp };
  },
  true,
);

// Not every phone counts taps. A touch that is ignored brings no click.
addEventListener(
  'touchstart',
  (event) => {
    const [{ clientX, clientY }] = event.changedTouches;
    const isSecond = first && event.timeStamp - first.time < SOON_MS && Math.hypot(clientX - first.x, clientY - first.y) < NEAR_PIXELS;
    if (isSecond && event.cancelable && isOnAnother(event)) ignore(event);
  },
  { capture: true, passive: false },
);
