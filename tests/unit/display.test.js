import { expect, test } from "vitest";
import { displayFromExtras, displayToExtras, usualDisplay } from "../../www/src/state/display.ts";

function afterLink(changes) {
  const extras = displayToExtras({ ...usualDisplay, ...changes }, {}, {}, { walk: true, results: true });
  return displayFromExtras(extras, {});
}

test.each([[[-1.5, 2.25, -3, 4]], [[1_700_000_001.5, 1_700_000_004.25, -1e-9, 2e-9]], [[-2e31, 3e31, 0, 1]]])(
  "the zoom %j survives a link",
  (zoom) => expect(afterLink({ zoom }).zoom).toEqual(zoom),
);

test("a zoom without a finite size is dropped", () => {
  for (const zoom of ["1,1,0,1", "0,Infinity,0,1", "a,b"]) expect(displayFromExtras({ zoom }, {}).zoom).toBeNull();
});

test("the choices within the panels survive a link", () => {
  const changes = {
    warp: [2, 3, 0],
    spaceZoom: -2,
    group: 5,
    heat: "testLoss",
    hasTestCurves: true,
    isExplained: true,
  };
  expect(afterLink(changes)).toEqual({ ...usualDisplay, ...changes });
});
