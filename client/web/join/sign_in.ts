import { fromLink } from "../browser/link.ts";

/**
 * Exchanges the ticket in the link that physroom-desk opened for the teacher key. Nothing if the link has none, and
 * an empty key if the server refuses it.
 */
export async function keyFromTicket(): Promise<string | undefined> {
  const ticket = fromLink("ticket");
  if (!ticket) return undefined;
  history.replaceState(null, "", location.pathname); // the desk may be on a projector
  try {
    const answer = await fetch("sign-in", { headers: { "Physroom-Ticket": ticket }, cache: "no-store" });
    return answer.ok ? (await answer.text()).trim() : "";
  } catch {
    return "";
  }
}
