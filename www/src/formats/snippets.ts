// The HTML that puts a figure into someone else's page.

/** The element's attributes. */
export type Attributes = Record<string, string>;

/** Leaves the ampersands of a link readable: in an attribute, HTML never decodes "&name=", and there is no "&ui". */
function quoted(value: string): string {
  return `"${value.replace(/&(?!\w+=|ui\.)|["<>]/g, (character) => `&#${character.charCodeAt(0)};`)}"`;
}

function elementTag(attributes: Attributes): string {
  const written = Object.entries(attributes).map(([name, value]) =>
    name === "autoplay" ? name : `${name}=${quoted(value)}`,
  );
  return `<backprop-lab ${written.join(" ")}></backprop-lab>`;
}

export function elementSnippet(script: string, attributes: Attributes): string {
  return `<script src=${quoted(script)}></script>\n${elementTag(attributes)}`;
}

/** `page` is the address of embed.html. */
export function iframeSnippet(page: string, { link = "", ...attributes }: Attributes, height: number): string {
  const address = `${page}?${new URLSearchParams(attributes)}${link}`;
  const frame = `width="100%" height="${height}" style="border: 0" loading="lazy" allow="clipboard-write"`;
  const sandbox = "allow-scripts allow-downloads allow-popups allow-popups-to-escape-sandbox";
  // A sandboxed frame may not load scripts from files, and would stay blank.
  const limits = page.startsWith("file:") ? "" : ` sandbox="${sandbox}"`;
  return `<iframe src=${quoted(address)} title="Backprop Lab" ${frame}${limits}></iframe>`;
}

/** A whole page that needs no other file. `source` is the text of the script. */
export function standalonePage(source: string, attributes: Attributes, language: string): string {
  // These would end the script tag or keep it open. They occur only in strings and patterns, where \x3c means "<".
  const script = source.replace(/<(?=!--|\/?script)/gi, "\\x3c");
  return `<!doctype html>
<html lang=${quoted(language)}>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content=${quoted(attributes.theme ?? "light dark")}>
<title>Backprop Lab</title>
<style>main { max-width: 60rem; margin: auto }</style>
<main>${elementTag(attributes)}</main>
<script>${script}</script>
</html>
`;
}

/** Whether other people can reach an address. */
export function isPublished({ protocol, hostname }: URL): boolean {
  return /^https?:$/.test(protocol) && !/^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/.test(hostname);
}
