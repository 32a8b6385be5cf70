import { startTeacherPage } from "../desk/teacher_page.tsx";
import { TeacherScreens } from "../desk/teacher_screens.tsx";
import { t } from "../language/catalogue.ts";

startTeacherPage({ words: () => [t("desk"), t("open-desk")], Screens: TeacherScreens });
