import { followQuestion } from "./answer.js";
import { withdrawStaleActions } from "./notices.js";
import { keepForOffline } from "./offline.js";
import { followPhoto } from "./photo.js";
import { keepWork, loadRecent } from "./recent.js";
import { followValidation } from "./validation.js";
import { mountBoard } from "./views/board.js";
import { mountBoardTools } from "./views/board-tools.js";
import { dropSecondTaps } from "./views/double-taps.js";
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
import { mountToast } from "./views/toast.js";
import { mountViewfinder } from "./views/viewfinder.js";

takeKeyFromAddress();
addEventListener("hashchange", takeKeyFromAddress);
dropSecondTaps();

// These come first, in this order, so that nothing is asked or drawn from what a change has outdated.
followPhoto();
followQuestion();
followValidation();
keepWork();
withdrawStaleActions();

// Views draw in this order, so those that scroll or move the focus come after those that they need in place.
mountScreens();
mountToast();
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
keepForOffline().catch(() => null); // a private tab or an untrusted certificate forbids it
