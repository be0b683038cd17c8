import type { FullExperiment } from "../engine/types.js";

/** The setting most likely to have made a run diverge, and a safer value for it. */
export function likelyCause({ training }: FullExperiment) {
  const { rate, l2, momentum, reduce, batch, optimizer } = training;
  const rounded = (value: number) => Number(value.toPrecision(1));
  if (rate * l2 > 1 && rate <= 1)
    return { path: "training.l2", safer: rounded(Math.min(l2 / 10, 0.001 / rate)) } as const;
  if (momentum > 0.95 && ["sgd", "nesterov"].includes(optimizer))
    return { path: "training.momentum", safer: 0.9 } as const;
  if (reduce === "sum" && (batch === "all" || batch >= 10)) return { path: "training.reduce", safer: "mean" } as const;
  return { path: "training.rate", safer: rounded(Math.min(rate / 10, 0.03)) } as const;
}
