import { render } from "preact";
import { Lab } from "../standalone/lab.ts";
import { readLink } from "../standalone/lab_link.ts";
import { LabScreen } from "../standalone/lab_screen.tsx";
import { setUpDocument } from "../state/document.ts";

async function start(): Promise<void> {
  await setUpDocument();
  const lab = new Lab(readLink());
  document.body.replaceChildren();
  render(<LabScreen lab={lab} />, document.body);
  await lab.start();
}

// A new link that differs only after the # does not load the page by itself.
addEventListener("hashchange", () => location.reload());
start();
