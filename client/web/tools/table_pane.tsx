import type { JSX } from "preact";
import { t } from "../language/catalogue.ts";
import type { Context } from "../state/context.ts";
import { Text } from "../widgets/text.tsx";
import { Pane } from "./pane.tsx";
import { RowTable, SaveRowsButton } from "./row_table.tsx";
import type { Toolbox } from "./toolbox.ts";

export function TablePane({ context, toolbox }: { context: Context; toolbox: Toolbox }): JSX.Element {
  const [source, scene] = [toolbox.rows, context.room.description?.scene ?? ""];
  const all = source.table.value?.rows ?? [];
  const rows = all.filter((row) => row.scene === scene).map((row) => source.visible(row));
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
    </>
  );
  return (
    <Pane tool="table" toolbox={toolbox} heading={heading}>
      <RowTable context={context} source={source} scene={scene} rows={rows} />
    </Pane>
  );
}
