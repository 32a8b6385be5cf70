import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Stored } from "../browser/storage.ts";
import { t } from "../language/catalogue.ts";
import type { Context } from "../state/context.ts";
import { Button } from "../widgets/button.tsx";
import { lazy } from "../widgets/lazy.tsx";
import { ResultsBox } from "./results_box.tsx";

const WorkBox = lazy(async () => (await import("../class_work/work_box.tsx")).WorkBox, "box results");

const views = ["progress", "answers", "graphs", "rows"] as const;
type View = (typeof views)[number];

/** It outlasts a reload, and a visit to the lab. */
const stored = new Stored<View>("sessionStorage", "desk view");

/** The class's rows and, in a lesson that has steps, its work on them. */
export function ClassViews({ context }: { context: Context }): JSX.Element {
  const [chosen, choose] = useState(stored.read() ?? "progress");
  const setView = (view: View): void => {
    stored.write(view);
    choose(view);
  };
  const { lesson, steps } = context.work.sheet.value;
  const view = steps.length > 0 ? chosen : "rows";
  return (
    <>
      {steps.length > 0 && (
        <div class="chips views">
          {views.map((each) => (
            <Button key={each} isPressed={each === view} onPress={() => setView(each)}>
              {t(`work-${each}`)}
            </Button>
          ))}
        </div>
      )}
      {view === "rows" ? (
        <ResultsBox context={context} />
      ) : (
        <WorkBox key={lesson} context={context} view={view} setView={setView} />
      )}
    </>
  );
}
