import { readPdf } from "./pdf";

declare const self: Worker;

self.onmessage = async ({ data }: MessageEvent<Uint8Array>): Promise<void> => self.postMessage(await readPdf(data));
