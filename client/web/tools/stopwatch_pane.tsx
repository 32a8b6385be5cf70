import type { JSX } from "preact";
import { locale, t } from "../language/catalogue.ts";
import { withUnit } from "../language/quantities.ts";
import type { Context } from "../state/context.ts";
import { Button } from "../widgets/button.tsx";
import { Live } from "../widgets/live.tsx";
import { Pane } from "./pane.tsx";
import type { Toolbox } from "./toolbox.ts";

export function StopwatchPane({ context, toolbox }: { context: Context; toolbox: Toolbox }): JSX.Element {
  const { stopwatch, stopwatchRuns } = toolbox;
  const heading = (
    <>
      <b role="timer">
        <Live context={context} of={() => withUnit(locale.value.numbers.fixed(stopwatch.reading, 3), "s")} />
      </b>
      <Button onPress={() => (stopwatch.isRunning = !stopwatch.isRunning)}>
        {t(stopwatchRuns.value ? "stopwatch-stop" : "stopwatch-start")}
      </Button>
      <Button onPress={() => (stopwatch.reading = 0)}>{t("stopwatch-zero")}</Button>
    </>
  );
  return <Pane tool="stopwatch" toolbox={toolbox} heading={heading} />;
}
