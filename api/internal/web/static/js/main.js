import { mountBoard } from "./views/board.js";
import { mountBoardTools } from "./views/board-tools.js";
import { mountDoubts } from "./views/doubts.js";
import { mountIntake } from "./views/intake.js";
import { mountKeypad } from "./views/keypad.js";
import { mountOutliner } from "./views/outliner.js";
import { mountPager } from "./views/pager.js";
import { mountPicker } from "./views/picker.js";
import { mountPicture } from "./views/picture.js";
import { mountRules } from "./views/rules-dialog.js";
import { mountScreens } from "./views/screens.js";
import { mountStatus } from "./views/status.js";

// Views draw in this order, so those that scroll or move the focus come after those that they need in place.
mountScreens();
mountIntake();
mountRules();
mountStatus();
mountDoubts();
mountPicker();
mountPicture();
mountBoard();
mountBoardTools();
mountKeypad();
mountOutliner();
mountPager();
