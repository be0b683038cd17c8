import { load } from "../../lib/index.js";
import { expect, inLab, openLab, test } from "./support.js";

/** `SEEDS=50 ACTIONS=500` makes a long run of it. */
const SEEDS = Number(process.env.SEEDS ?? 3);
const ACTIONS = Number(process.env.ACTIONS ?? 150);
const SIZES = [
  [1366, 768],
  [360, 740],
  [800, 600],
  [1920, 1080],
];
const TEXTS = ["0", "1", "2", "0,5", "-3", "12", "0.001", "9", "1e30", "", "x", "<b>", "all", "3 2"];
const KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "Escape", "+", "-"];

function randomFrom(seed) {
  let state = seed * 7919;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** Uses one control, chosen by `dice`. Returns a place on a picture if that is what was chosen. */
function useControl(lab, { dice: [which, how, where], text }) {
  const root = lab.shadowRoot.querySelector("dialog[open]") ?? lab.shadowRoot;
  const usable = [...root.querySelectorAll("button, select, summary, input:not([type=file]), .canvas, .timeline")];
  const controls = usable.filter((control) => control.checkVisibility() && !control.disabled);
  // Dialogs download files and load further figures, and have tests of their own.
  const control = root.tagName === "DIALOG" ? controls[0] : controls[Math.floor(which * controls.length)];
  const send = (type) => control.dispatchEvent(new Event(type, { bubbles: true }));
  control.focus();
  if (control.matches("select")) {
    control.selectedIndex = Math.floor(how * control.length);
    send("change");
  } else if (control.matches("[type=range]")) {
    control.value = Number(control.min) + how * (control.max - control.min);
    send("input");
  } else if (control.matches("[type=text]")) {
    control.value = text;
    send("input");
    send("change");
  } else if (control.matches(".canvas, .timeline")) {
    control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    return [x + how * width, y + where * height];
  } else control.click();
}

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`random use ${seed} gives no error and no NaN, and its link reproduces the state`, async ({ page }) => {
    test.setTimeout(30_000 + 1000 * ACTIONS);
    const random = randomFrom(seed);
    const pick = (items) => items[Math.floor(random() * items.length)];
    await openLab(page);
    for (let action = 1; action <= ACTIONS; action++) {
      const kind = random();
      if (kind < 0.02) await page.setViewportSize((([width, height]) => ({ width, height }))(pick(SIZES)));
      else if (kind < 0.1) await inLab(page, (lab) => lab.play());
      else if (kind < 0.2) await page.keyboard.press(pick(KEYS));
      else {
        const place = await inLab(page, useControl, { dice: [random(), random(), random()], text: pick(TEXTS) });
        if (place) await page.mouse.click(...place);
      }
      const shown = await inLab(page, (lab) => new Promise(requestAnimationFrame).then(() => lab.shadowRoot.innerHTML));
      expect(shown.match(/.{0,80}(NaN|Infinity|undefined).{0,20}/)?.[0], `after action ${action}`).toBeUndefined();
      if (action % 50 > 0) continue;

      const state = await inLab(page, (lab) => {
        lab.pause();
        return { link: lab.currentLink(), parameters: lab.run.parameters(), step: lab.run.metrics().step };
      });
      const again = await (await load()).open(state.link);
      expect({ link: state.link, parameters: again.parameters(), step: again.metrics().step }).toEqual(state);
    }
  });
}
