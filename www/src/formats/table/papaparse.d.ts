// The little that we use. The published types would bring Node's globals into the page's code.
declare module "papaparse" {
  interface Result {
    data: string[][];
    errors: { code: string; row: number }[];
  }
  const Papa: {
    parse(text: string, config: { delimiter: string; newline: string; quoteChar: string }): Result;
  };
  export default Papa;
}
