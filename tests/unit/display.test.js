import { expect, test } from "vitest";
import { Display } from "../../www/src/state/display.ts";

function zoomAfterLink(zoom) {
  const [writer, reader] = [new Display(() => {}), new Display(() => {})];
  reader.readExtras(writer.toExtras({ zoom }));
  return reader.now.zoom;
}

test.each([[[-1.5, 2.25, -3, 4]], [[1_700_000_001.5, 1_700_000_004.25, -1e-9, 2e-9]], [[-2e31, 3e31, 0, 1]]])(
  "the zoom %j survives a link",
  (zoom) => expect(zoomAfterLink(zoom)).toEqual(zoom),
);

test("a zoom without a finite size is dropped", () => {
  const display = new Display(() => {});
  for (const zoom of ["1,1,0,1", "0,Infinity,0,1", "a,b"]) {
    display.readExtras({ zoom });
    expect(display.now.zoom).toBeNull();
  }
});
