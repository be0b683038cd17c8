// Node's modules, reached without an import that a browser or a bundler would trip over.

interface NodeWorker {
  on(event: string, listener: (message: never) => void): NodeWorker;
  postMessage(message: unknown): void;
  terminate(): void;
}

interface Modules {
  os: { availableParallelism(): number };
  worker_threads: { Worker: new (source: string, options: object) => NodeWorker; parentPort: MessagePort };
}

/** Undefined in a browser. */
export function nodeModule<Name extends keyof Modules>(name: Name): Modules[Name] | undefined {
  const { process } = globalThis as { process?: { getBuiltinModule?(name: string): unknown } };
  return process?.getBuiltinModule?.(name) as Modules[Name] | undefined;
}
