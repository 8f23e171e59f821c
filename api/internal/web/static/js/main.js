import { followQuestion } from "./answer.js";
import { keepWork, loadRecent } from "./recent.js";
import { followValidation } from "./validation.js";
import { mountBoard } from "./views/board.js";
import { mountBoardTools } from "./views/board-tools.js";
import { mountDoubts } from "./views/doubts.js";
import { mountGroupEditor } from "./views/group-editor.js";
import { mountInputs } from "./views/inputs.js";
import { takeKeyFromAddress } from "./views/key-dialog.js";
import { mountKeypad } from "./views/keypad.js";
import { mountPager } from "./views/pager.js";
import { mountPicture } from "./views/picture.js";
import { mountPuzzlePicker } from "./views/puzzle-picker.js";
import { mountRecentList } from "./views/recent-list.js";
import { mountRules } from "./views/rules-dialog.js";
import { mountScreens, restoreScreen } from "./views/screens.js";
import { mountStatus } from "./views/status.js";
import { mountViewfinder } from "./views/viewfinder.js";

takeKeyFromAddress();
addEventListener("hashchange", takeKeyFromAddress);

// These come first, so that no view draws an answer that a change has outdated.
followQuestion();
followValidation();
keepWork();

// Views draw in this order, so those that scroll or move the focus come after those that they need in place.
mountScreens();
mountInputs();
mountRecentList();
mountViewfinder();
mountRules();
mountStatus();
mountDoubts();
mountPuzzlePicker();
mountPicture();
mountBoard();
mountBoardTools();
mountKeypad();
mountGroupEditor();
mountPager();

await loadRecent();
restoreScreen();
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) loadRecent();
});
