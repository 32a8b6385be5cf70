// German. A language model wrote both files.
export { default as catalogue } from "./de.ftl";
export { default as sceneWords } from "./de.scenes.json";
