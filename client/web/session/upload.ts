import { maxUploadBytes } from "#constants";
import type { Answer, RequestQueue } from "./request_queue.ts";

/** Sends files for the next request that takes them. Gives the first refusal, if there is one. */
export async function upload(
  requests: RequestQueue,
  files: [name: string, bytes: Uint8Array][],
): Promise<Answer> {
  for (const [name, whole] of files) {
    for (let offset = 0; offset === 0 || offset < whole.length; offset += maxUploadBytes) {
      const bytes = [...whole.subarray(offset, offset + maxUploadBytes)];
      const answer = await requests.ask("Upload", { name, offset, bytes });
      if (!answer.ok) return answer;
    }
  }
  return { ok: true };
}
