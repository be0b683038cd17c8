import { createRequire } from "node:module";
import { inLab } from "./support.js";

export async function seriousFindings(page) {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });
  const { violations } = await page.evaluate(() => axe.run());
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Text and form controls that lie on one another, or stick out of their panel. What has scrolled out of view is fine. */
export function overlappingText(page) {
  return inLab(page, (lab) => {
    const boxes = [];
    const walker = document.createTreeWalker(lab.shadowRoot, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const isText = node.nodeType === Node.TEXT_NODE;
      const owner = isText ? node.parentElement : node;
      if (
        !(isText ? node.data.trim() : node.matches("input, select")) ||
        !owner?.checkVisibility() ||
        owner.closest("option, .unseen")
      )
        continue;
      const range = new Range();
      range.selectNode(node);
      for (const rect of isText ? range.getClientRects() : [node.getBoundingClientRect()])
        boxes.push({ rect, owner, name: node.data?.trim() ?? node.ariaLabel });
    }
    const faults = [];
    for (const [index, { rect, owner, name }] of boxes.entries()) {
      const frame = owner.closest(".diagram, .panel, .sidebar, header")?.getBoundingClientRect();
      if (frame && (rect.left < frame.left - 1 || rect.right > frame.right + 1)) faults.push(`${name} is cut off`);
      for (const other of boxes
        .slice(index + 1)
        .filter((other) => other.owner.closest(".diagram") === owner.closest(".diagram"))) {
        const across = Math.min(rect.right, other.rect.right) - Math.max(rect.left, other.rect.left);
        const down = Math.min(rect.bottom, other.rect.bottom) - Math.max(rect.top, other.rect.top);
        if (across > 1 && down > 3) faults.push(`${name} overlaps ${other.name}`);
      }
    }
    return faults;
  });
}
