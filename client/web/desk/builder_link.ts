/** It opens in this tab, which has the teacher's key. */
export function openBuilder(
  wanted: { lesson: string } | { room: string; scene: string } | { start: "" },
): void {
  location.assign(`build#${new URLSearchParams(wanted)}`);
}
