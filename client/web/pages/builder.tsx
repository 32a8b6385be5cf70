import { Builder } from "../builder/builder.tsx";
import { startTeacherPage } from "../desk/teacher_page.tsx";
import { addBuilderTexts } from "../editor/words.ts";
import { t } from "../language/catalogue.ts";

addBuilderTexts();
startTeacherPage({ words: () => [t("builder"), t("open-builder")], Screens: Builder });
