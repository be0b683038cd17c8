import { html } from "lit";
import { live } from "lit/directives/live.js";

/** How far a finger must go sideways, in pixels, before it is dragging and not scrolling. */
const SLOP = 8;

type Slider = HTMLInputElement & {
  /** Stands for one drag, or one press of a key. */
  gesture?: object | null;
  /** Browsers move the thumb as soon as a finger lands, before they know that it has only come to scroll. */
  touch?: { x: number; y: number; value: number | null; isScrolling: boolean } | null;
};

/** All the moves of one drag are given the same `gesture`. */
export function slider(
  label: string,
  range: { min: number; max: number; step: number },
  value: number,
  text: string,
  move: (value: number, gesture: object) => void,
) {
  const sliderOf = ({ target }: Event) => target as Slider;
  const moveTo = (slider: Slider, to: number) => {
    slider.gesture ??= {};
    move(to, slider.gesture);
  };
  const onDown = (event: PointerEvent) => {
    const touch = { x: event.clientX, y: event.clientY, value: null, isScrolling: false };
    Object.assign(sliderOf(event), { gesture: null, touch: event.pointerType === "touch" ? touch : null });
  };
  const onInput = (event: Event) => {
    const slider = sliderOf(event);
    if (!slider.touch) return moveTo(slider, slider.valueAsNumber);
    slider.touch.value = slider.valueAsNumber;
    slider.value = String(value);
  };
  const onMoveOrUp = (event: PointerEvent) => {
    const slider = sliderOf(event);
    const { touch } = slider;
    if (!touch || touch.isScrolling) return;
    const [across, down] = [Math.abs(event.clientX - touch.x), Math.abs(event.clientY - touch.y)];
    const isTap = event.type === "pointerup" && down < SLOP;
    if (!isTap && !(across > SLOP && across > down)) return;
    slider.touch = null;
    if (touch.value !== null) moveTo(slider, touch.value);
  };
  const onCancel = (event: Event) => {
    const { touch } = sliderOf(event);
    if (touch) touch.isScrolling = true;
  };
  // A screen reader moves the thumb with neither a pointer nor a key.
  const onTouchEnd = (event: Event) => {
    const slider = sliderOf(event);
    const { touch } = slider;
    setTimeout(() => slider.touch === touch && Object.assign(slider, { touch: null }));
  };
  const onKey = (event: Event) => Object.assign(sliderOf(event), { gesture: null, touch: null });
  const onChange = (event: Event) => {
    sliderOf(event).gesture = null;
  };
  return html`<input type="range" aria-label=${label} aria-valuetext=${text} min=${range.min} max=${range.max} step=${range.step}
    .value=${live(String(value))} @input=${onInput} @change=${onChange} @keydown=${onKey}
    @pointerdown=${onDown} @pointermove=${onMoveOrUp} @pointerup=${onMoveOrUp} @pointercancel=${onCancel} @touchend=${onTouchEnd}>`;
}
