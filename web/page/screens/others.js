// Every screen but Play, by its name in the URL.

import { DealsScreen } from "./deals/screen.js";
import { EnterScreen } from "./enter/screen.js";
import { GuideScreen } from "./guide/screen.js";
import { LessonScreen } from "./lesson/screen.js";
import { ProgressScreen } from "./progress/screen.js";
import { ReviewScreen } from "./review/screen.js";
import { SetupScreen } from "./setup/screen.js";
import { TrainScreen } from "./train/screen.js";

/** @type {Record<string, new (root: HTMLElement) => import("../shell/navigation.js").Screen>} */
export const SCREENS = {
  deals: DealsScreen,
  enter: EnterScreen,
  guide: GuideScreen,
  lesson: LessonScreen,
  progress: ProgressScreen,
  review: ReviewScreen,
  setup: SetupScreen,
  train: TrainScreen,
};
