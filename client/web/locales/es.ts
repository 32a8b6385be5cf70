// Spanish. A language model wrote both files.
export { default as catalogue } from "./es.ftl";
export { default as sceneWords } from "./es.scenes.json";
