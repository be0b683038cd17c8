// The heading over each column of the diagram, where layers and units are added and removed in place.

import { html, nothing } from "lit";
import { choices, limits } from "../../generated/types.js";
import { type HiddenLayer, hiddenLayers, withHiddenLayers } from "../../state/edits.js";
import { choiceName } from "../../state/setting-names.js";
import { vars } from "../directives.js";
import type { DiagramLayout } from "../draw/diagram-layout.js";
import { select, symbolButton } from "../inputs.js";
import { layerName } from "../names.js";
import { withTypedNumber } from "../settings/typed-number.js";
import { textBox } from "../text-box.js";
import type { Ui } from "../ui.js";

const SOURCE = "network.hidden";

/** Reads the layers when it is called, so that quick clicks each build on the last. */
function editLayers({ session }: Ui, edit: (layers: HiddenLayer[]) => HiddenLayer[]): void {
  const { trial } = session;
  if (!trial) return;
  const layers = hiddenLayers(trial.experiment);
  const next = edit(layers);
  if (JSON.stringify(next) === JSON.stringify(layers)) session.dismiss();
  else session.revise(withHiddenLayers(trial, next), SOURCE);
}

export function addLayerButton(ui: Ui) {
  const { hidden, activation } = ui.trial.experiment.network;
  const first: HiddenLayer = { units: 4, activation: Array.isArray(activation) ? "tanh" : activation };
  const add = () => editLayers(ui, (layers) => [...layers, layers.at(-1) ?? first]);
  return ui.offers(SOURCE)
    ? html`<button ?disabled=${hidden.length >= limits.hiddenLayers} @click=${add}>${ui.t.say("addLayer")}</button>`
    : nothing;
}

export function columnHeadings(ui: Ui, { columns, em }: DiagramLayout) {
  const layers = hiddenLayers(ui.trial.experiment);
  const middles = columns.map(({ rect }) => rect[0] + rect[2] / 2);
  const isTight = middles.some((x, level) => x - (middles[level - 1] ?? -Infinity) < 7.4 * em);
  return middles.map((x, level) => {
    const layer = layers[level - 1];
    return html`<div class="column-heading" ${vars({ x })}>
      ${layer ? hiddenHeading(ui, layer, level, isTight) : html`<h3>${layerName(ui, level)}</h3>`}
    </div>`;
  });
}

function hiddenHeading(ui: Ui, { units, activation }: HiddenLayer, level: number, isTight: boolean) {
  const { t } = ui;
  const values = { layer: level };
  const update = (change: (layer: HiddenLayer) => Partial<HiddenLayer>) =>
    editLayers(ui, (layers) => layers.map((layer, i) => (i === level - 1 ? { ...layer, ...change(layer) } : layer)));
  const add = (more: number) => () => update(({ units }) => ({ units: units + more }));
  const type = (text: string) => withTypedNumber(ui, SOURCE, text, true, (units) => update(() => ({ units })));
  const remove = () => editLayers(ui, (layers) => layers.filter((_, i) => i !== level - 1));
  const activations = choices.Activation.map((value) => ({ value, label: choiceName(t, value) }));
  const canResize = ui.offers(SOURCE);
  return html`<div class="title"><h3 title=${layerName(ui, level)}>${isTight ? t.say("layerShort", values) : layerName(ui, level)}</h3>${canResize ? symbolButton("×", t.say("removeLayer", values), remove) : nothing}</div>
    ${canResize ? html`<div class="stepper">${symbolButton("−", t.say("removeUnit", values), add(-1), units <= 1)}${textBox(t.say("unitsIn", values), String(units), type, ui.session)}${symbolButton("+", t.say("addUnit", values), add(1), units >= limits.units)}</div>` : nothing}
    ${ui.offers("network.activation") ? select(t.say("activationIn", values), activations, activation, (activation) => update(() => ({ activation }))) : nothing}`;
}
