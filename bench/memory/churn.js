/** Runs in the page. Shows `count` figures of every kind in turn, each at work when it is removed. @param {number} count */
export async function churnFigures(count) {
  const link = (/** @type {string} */ settings) => `#lab=1&points=60&${settings}&end`;
  /** @type {Record<string, string>[]} */
  const kinds = [
    { view: "figure", link: link("shape=spiral&epoch=5") },
    { view: "figure", link: link("epoch=5"), panels: "boundary network weightSpace warp error", controls: "all" },
    { view: "step", link: link("shape=circle") },
    { view: "compare", link: link("maxEpochs=100000&ui.starts=4") },
    { view: "full", link: link("epoch=5&ui.picture=warp") },
    { view: "full", link: link("ui.tab=lessons") },
    { lesson: "xor-by-hand" },
    { view: "figure", link: link("epoch=100000000") },
    { view: "figure", link: link("rate=-1") },
  ];
  for (let index = 0; index < count; index++) {
    /** @type {any} */
    const figure = document.createElement("backprop-lab");
    for (const [name, value] of Object.entries(kinds[index % kinds.length] ?? {})) figure.setAttribute(name, value);
    document.body.prepend(figure);
    figure.play();
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    figure.remove();
  }
  await new Promise(requestAnimationFrame);
}
