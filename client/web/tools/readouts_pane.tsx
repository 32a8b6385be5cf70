import type { JSX } from "preact";
import { locale, t } from "../language/catalogue.ts";
import { figureOf } from "../language/quantities.ts";
import { groupBy } from "../session/lists.ts";
import type { Picture } from "../session/picture.ts";
import type { Context } from "../state/context.ts";
import { Live } from "../widgets/live.tsx";
import { Text } from "../widgets/text.tsx";
import { Pane } from "./pane.tsx";
import type { Toolbox } from "./toolbox.ts";

/** The scene's time, and every named channel. */
export function ReadoutsPane({ context, toolbox }: { context: Context; toolbox: Toolbox }): JSX.Element {
  const named = [...(context.drawnScene.value?.channels.entries() ?? [])].filter(([, { name }]) => name);
  const row = (
    key: string,
    label: string,
    unit: string,
    figure: (picture: Picture) => string,
  ): JSX.Element => (
    <tr key={key}>
      <th scope="row">
        <Text>{label}</Text>
      </th>
      <td dir="ltr">
        <Live context={context} of={figure} />
      </td>
      <td translate={false}>{unit}</td>
    </tr>
  );
  return (
    <Pane tool="readouts" toolbox={toolbox}>
      <table>
        <tbody>{row("", t("time"), "s", ({ time }) => locale.value.numbers.fixed(time, 2))}</tbody>
        {[...groupBy(named, ([, { group }]) => group)].map(([group, channels]) => (
          <tbody key={group}>
            <tr>
              <th scope="rowgroup" colSpan={3}>
                <Text>{context.word(group)}</Text>
              </th>
            </tr>
            {channels.map(([index, { name, label, unit }]) =>
              row(name, context.word(label), unit, (picture) => figureOf(picture, index)),
            )}
          </tbody>
        ))}
      </table>
    </Pane>
  );
}
