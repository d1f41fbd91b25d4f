import { byId, element } from "./dom.js";
import type { ModalView } from "./protocol.js";

export function showModal({ title, inputs }: ModalView, submit: (values: string[]) => void): void {
  const dialog = byId<HTMLDialogElement>("modal");
  const fields = inputs.map(({ label, ...limits }) => ({
    label,
    input: element("input", { ...limits, autocomplete: "off" }),
  }));
  byId("modal-title").textContent = title;
  byId("modal-fields").replaceChildren(
    ...fields.map(({ label, input }) => element("label", {}, label, input)),
  );
  byId("modal-cancel").onclick = (): void => dialog.close();
  byId("modal-form").onsubmit = (): void => submit(fields.map(({ input }) => input.value));
  dialog.showModal();
}
