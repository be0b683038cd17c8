// Just enough of onnx.proto to write a graph. The numbers are its field numbers.

import { PbfWriter } from "pbf";

/** Both date from ONNX 1.8, so that old runtimes read the file. */
const [IR_VERSION, OPSET] = [7, 13];

export const TYPES = { float: 1, int64: 7, double: 11 } as const;
const INT_ATTRIBUTE = 2;

type Field = readonly [number: number, value: number | string | Uint8Array];

export interface Port {
  name: string;
  type: "float" | "double";
  columns: number;
}

function message(...fields: Field[]): Uint8Array<ArrayBuffer> {
  const writer = new PbfWriter();
  for (const [number, value] of fields) {
    if (typeof value === "number") writer.writeVarintField(number, value);
    else if (typeof value === "string") writer.writeStringField(number, value);
    else writer.writeBytesField(number, value);
  }
  return writer.finish().slice();
}

/** A ValueInfoProto for a table with any number of rows. */
function valueInfo({ name, type, columns }: Port): Uint8Array {
  const shape = message([1, message([2, "rows"])], [1, message([1, columns])]);
  return message([1, name], [2, message([1, message([1, TYPES[type]], [2, shape])])]);
}

/** Each method returns the name of the value that it adds. */
export class OnnxGraph {
  readonly #constants: Field[] = [];
  readonly #nodes: { name: string; operator: string; inputs: string[]; attributes: Record<string, number> }[] = [];

  constant(name: string, shape: number[], values: Float32Array | Float64Array | BigInt64Array): string {
    const type = values instanceof Float32Array ? "float" : values instanceof Float64Array ? "double" : "int64";
    // Raw data is little-endian, as typed arrays are wherever the engine runs.
    const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    this.#constants.push([
      5,
      message(...shape.map((size): Field => [1, size]), [2, TYPES[type]], [8, name], [9, bytes]),
    ]);
    return name;
  }

  /** `attributes` are whole numbers. */
  node(name: string, operator: string, inputs: string[], attributes: Record<string, number> = {}): string {
    this.#nodes.push({ name, operator, inputs, attributes });
    return name;
  }

  /** A ModelProto, whose output is the last node's. */
  model(input: Port, output: Port, metadata: Record<string, string>): Uint8Array<ArrayBuffer> {
    const nodes = this.#nodes.map(({ name, operator, inputs, attributes }, index): Field => {
      const sources = inputs.map((source): Field => [1, source]);
      const result = index === this.#nodes.length - 1 ? output.name : name;
      const settings = Object.entries(attributes).map(
        ([key, value]): Field => [5, message([1, key], [3, value], [20, INT_ATTRIBUTE])],
      );
      return [1, message(...sources, [2, result], [3, name], [4, operator], ...settings)];
    });
    const graph = message(
      ...nodes,
      [2, "network"],
      ...this.#constants,
      [11, valueInfo(input)],
      [12, valueInfo(output)],
    );
    const entries = Object.entries(metadata).map(([key, value]): Field => [14, message([1, key], [2, value])]);
    return message([1, IR_VERSION], [2, "Backprop Lab"], [7, graph], [8, message([1, ""], [2, OPSET])], ...entries);
  }
}
