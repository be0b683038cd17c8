/** Only a classic script knows its own address, and only while it first runs. Empty for one that is inlined or bundled. */
export const scriptAddress = (document.currentScript as HTMLScriptElement | null)?.src ?? "";
