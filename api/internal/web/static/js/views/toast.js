import { button, find, html, rebuild } from "../dom.js";
import { state, update, watch } from "../store.js";

const showFor = 4000; // ms; twice that with a button to reach

export function mountToast() {
  const dismiss = () => update({ notice: null });
  let timer = 0;
  watch(() =>
    rebuild(find("toast"), [state.notice], () => {
      clearTimeout(timer);
      if (!state.notice) return [];
      const { text, action, echo = false } = state.notice;
      timer = setTimeout(dismiss, action ? 2 * showFor : showFor);
      const words = html("span", { "aria-hidden": echo && "true" }, text);
      if (!action) return [words];
      const act = () => {
        dismiss();
        action.run();
      };
      return [words, button({}, act, action.label)];
    }),
  );
}
