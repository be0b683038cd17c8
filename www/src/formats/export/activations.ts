// Each activation as the exported files write it.

import type { Layer } from "./subject.js";
import { call, type Token, t } from "./tokens.js";

/** Adds an ONNX node, and returns the name of its value. Any but the last needs a `role` to be named by. */
type AddNode = (operator: string, inputs: string[], role?: string) => string;

interface Spellings {
  /** A function that calculators have, or else its definition in terms of `t`. Null where no function is written. */
  formula: string | Token[] | null;
  /** f(φ), and f′ in terms of φ and u = f(φ). Softmax has no slope of its own. */
  numpy: [name: string, value: string, slope?: string];
  /** With the module's class, where PyTorch has none. */
  pytorch: [module: string, definition?: string];
  /** The default slopes of LeakyRelu and Elu are ours, and Softmax runs along a row. */
  onnx(sums: string, add: AddNode): string;
}

const operator = (name: string) => (sums: string, add: AddNode) => add(name, [sums]);
const overLogistic: Token[] = ["/", "(", 1, "+", ...call("exp", "-", t), ")"];

export const ACTIVATIONS: Record<Layer["activation"], Spellings> = {
  linear: { formula: null, numpy: ["linear", "phi", "1"], pytorch: ["nn.Identity()"], onnx: (sums) => sums },
  logistic: {
    formula: [1, ...overLogistic],
    numpy: ["logistic", "np.exp(-np.logaddexp(0, -phi))  # 1 / (1 + exp(−φ)), without overflow", "u * (1 - u)"],
    pytorch: ["nn.Sigmoid()"],
    onnx: operator("Sigmoid"),
  },
  tanh: {
    formula: "tanh",
    numpy: ["tanh", "np.tanh(phi)", "1 - u**2"],
    pytorch: ["nn.Tanh()"],
    onnx: operator("Tanh"),
  },
  relu: {
    formula: call("max", 0, ",", t),
    numpy: ["relu", "np.maximum(phi, 0)", "phi > 0"],
    pytorch: ["nn.ReLU()"],
    onnx: operator("Relu"),
  },
  leakyRelu: {
    formula: call("max", 0.01, "*", t, ",", t),
    numpy: ["leaky_relu", "np.where(phi > 0, phi, 0.01 * phi)", "np.where(phi > 0, 1, 0.01)"],
    pytorch: ["nn.LeakyReLU()"],
    onnx: operator("LeakyRelu"),
  },
  elu: {
    formula: [...call("max", 0, ",", t), "+", ...call("min", 0, ",", ...call("exp", t), "-", 1)],
    numpy: ["elu", "np.where(phi > 0, phi, np.expm1(np.minimum(phi, 0)))", "np.where(phi > 0, 1, u + 1)"],
    pytorch: ["nn.ELU()"],
    onnx: operator("Elu"),
  },
  silu: {
    formula: [t, ...overLogistic],
    numpy: ["silu", "phi * np.exp(-np.logaddexp(0, -phi))", "u + (1 - u) * np.exp(-np.logaddexp(0, -phi))"],
    pytorch: ["nn.SiLU()"],
    onnx: (sums, add) => add("Mul", [sums, add("Sigmoid", [sums], "gates")]),
  },
  sine: {
    formula: "sin",
    numpy: ["sine", "np.sin(phi)", "np.cos(phi)"],
    pytorch: ["Sine()", "class Sine(nn.Module):\n    def forward(self, phi):\n        return torch.sin(phi)"],
    onnx: operator("Sin"),
  },
  softmax: {
    formula: null,
    numpy: ["softmax", "np.exp(phi - np.logaddexp.reduce(phi, axis=1, keepdims=True))"],
    pytorch: ["nn.Softmax(dim=1)"],
    onnx: operator("Softmax"),
  },
};
