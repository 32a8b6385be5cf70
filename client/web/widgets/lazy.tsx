import { signal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { t } from "../language/catalogue.ts";
import { Button } from "./button.tsx";
import { Text } from "./text.tsx";

/** A component whose script is fetched when it is first shown. `class` gives its place to what is shown meanwhile. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  place = "",
): FunctionComponent<Props> {
  const state = signal<{ Loaded?: FunctionComponent<Props>; hasFailed?: boolean }>({});
  let isAsked = false;
  return (props): JSX.Element => {
    const { Loaded, hasFailed } = state.value;
    if (!isAsked)
      load().then(
        (component) => (state.value = { Loaded: component }),
        () => (state.value = { hasFailed: true }),
      );
    isAsked = true;
    if (Loaded) return <Loaded {...props} />;
    // A browser does not ask for a script a second time, until the page is loaded again.
    return (
      <div class={`${place} loading`}>
        <p class={hasFailed ? "problem" : "muted"}>
          <Text>{t(hasFailed ? "part-not-loaded" : "asking-server")}</Text>
        </p>
        {hasFailed && <Button onPress={() => location.reload()}>{t("open-again")}</Button>}
      </div>
    );
  };
}
