import type { JSX } from "preact";
import { t } from "../language/catalogue.ts";
import { distinct } from "../session/lists.ts";
import { handColumns } from "../session/table.ts";
import { layoutOf } from "../session/worksheet.ts";
import type { Context } from "../state/context.ts";
import { isSmallScreen } from "../state/layout.ts";
import { Button } from "../widgets/button.tsx";
import { Text } from "../widgets/text.tsx";
import { Pane } from "./pane.tsx";
import { RowTable, SaveRowsButton } from "./row_table.tsx";
import type { Toolbox } from "./toolbox.ts";

export function TablePane({ context, toolbox }: { context: Context; toolbox: Toolbox }): JSX.Element {
  const [source, scene] = [toolbox.rows, context.room.description?.scene ?? ""];
  const all = source.ofRoom;
  const { sheet, progress, step } = context.work;
  // A worksheet's rows are not mixed with those of an earlier lesson on the same scene.
  const rows = all
    .filter((row) => row.scene === scene && (!step.value || row.lesson === sheet.value.lesson))
    .map((row) => source.visible(row));
  const { shown } = layoutOf(sheet.value, scene, progress.value?.roomSetup ?? 0);
  const only = shown.length > 0 ? distinct([...shown, ...handColumns]) : [];
  const heading = (
    <>
      <h2>
        <Text>{t("row-count", { count: rows.length })}</Text>
      </h2>
      {all.length > rows.length && (
        <span class="muted">
          <Text>{t("rows-elsewhere", { count: all.length - rows.length })}</Text>
        </span>
      )}
      <SaveRowsButton source={source} scene={scene} rows={rows} />
      {rows.length > 0 && (!step.value || isSmallScreen.value) && (
        <Button onPress={() => (toolbox.view.value = "workbench")}>{t("workbench")}</Button>
      )}
    </>
  );
  return (
    <Pane tool="table" toolbox={toolbox} heading={heading}>
      <RowTable context={context} source={source} scene={scene} rows={rows} only={only} />
    </Pane>
  );
}
