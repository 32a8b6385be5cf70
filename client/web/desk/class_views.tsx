import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../language/catalogue.ts";
import type { Context } from "../state/context.ts";
import { Button } from "../widgets/button.tsx";
import { lazy } from "../widgets/lazy.tsx";
import { ResultsBox } from "./results_box.tsx";

const WorkBox = lazy(async () => (await import("../class_work/work_box.tsx")).WorkBox, "box results");

const views = ["progress", "answers", "graphs", "rows"] as const;

/** The class's rows and, in a lesson that has steps, its work on them. */
export function ClassViews({ context }: { context: Context }): JSX.Element {
  const [chosen, setView] = useState<(typeof views)[number]>("progress");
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
