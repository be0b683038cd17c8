// The little that we use. The published types would bring Node's globals into the page's code.
declare module "papaparse" {
  interface Result {
    data: string[][];
    errors: { code: string; row: number }[];
    meta: { cursor: number };
  }
  const Papa: {
    Parser: new (config: {
      delimiter: string;
      newline: string;
      quoteChar: string;
    }) => { parse(text: string, baseIndex: number, ignoreLastRow: boolean): Result };
  };
  export default Papa;
}
