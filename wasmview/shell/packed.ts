// Reads what is packed in the page or in an answer.

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const native = (Uint8Array as { fromBase64?: (text: string) => Uint8Array<ArrayBuffer> }).fromBase64;
  if (native) return native(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** Undoes base64, then gzip. */
export function unpack(text: string): Promise<ArrayBuffer> {
  return new Response(new Response(fromBase64(text)).body?.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}
