// A double tap does one thing. Its first tap often changes the screen, and the second would land on something else.

const quickly = 400; // ms
const nearby = 40; // px

/** Drops a quick second tap, unless it is on a neighbour that was there already, or on a control marked data-repeats. */
export function dropSecondTaps() {
  /** @type {{control: Element | null, x: number, y: number, time: number} | null} */
  let last = null;
  /** @type {Element | null} */
  let echoedOn = null;
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    const { clientX: x, clientY: y, timeStamp: time, target } = event;
    if (event.detail === 0 || target === echoedOn) return; // a key, a script, or a label passing its tap on
    const control = controlOf(target);
    if (last && time - last.time < quickly && Math.hypot(x - last.x, y - last.y) < nearby) {
      const stayed = controlOf(document.elementFromPoint(last.x, last.y)) === last.control;
      if (!stayed || (control === last.control && !control?.hasAttribute("data-repeats"))) {
        event.preventDefault();
        event.stopPropagation();
        return;
      }
    }
    last = { control, x, y, time };
    echoedOn = control instanceof HTMLLabelElement ? control.control : null;
  };
  addEventListener("click", onClick, { capture: true });
  addEventListener("pointerdown", () => {
    echoedOn = null;
  });
}

/** @param {EventTarget | null} target */
const controlOf = (target) => (target instanceof Element ? target.closest("button, label, a, .cell, img") : null);
