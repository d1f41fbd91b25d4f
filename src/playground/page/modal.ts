import { byId, element } from "./dom.js";
import type { ModalView, Send } from "./protocol.js";

/** For source code, which a phone's keyboard must not correct. */
function paragraph(limits: Partial<HTMLTextAreaElement>): HTMLTextAreaElement {
  const area = element("textarea", { ...limits, autocapitalize: "off", spellcheck: false });
  // Not every browser has the property.
  area.setAttribute("autocorrect", "off");
  area.onkeydown = (event): void => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    area.form?.requestSubmit();
  };
  return area;
}

export function showModal({ ticket, title, inputs }: ModalView, send: Send): void {
  const dialog = byId<HTMLDialogElement>("modal");
  const fields = inputs.map(({ label, isParagraph, ...limits }) => ({
    label,
    input: isParagraph ? paragraph(limits) : element("input", { ...limits, autocomplete: "off" }),
  }));
  byId("modal-title").textContent = title;
  byId("modal-fields").replaceChildren(
    ...fields.map(({ label, input }) => element("label", {}, label, input)),
  );
  byId("modal-cancel").onclick = (): void => dialog.close();
  byId("modal-problem").textContent = "";
  byId("modal-form").onsubmit = (event): void => {
    if (send({ type: "submit", ticket, values: fields.map(({ input }) => input.value) })) return;
    event.preventDefault();
    byId("modal-problem").textContent = byId("problem").textContent;
  };
  // The control that opened the modal may have been redrawn since.
  dialog.onclose = (): void => {
    const focused = document.activeElement;
    if (focused === document.body || dialog.contains(focused)) byId("line").focus();
  };
  dialog.showModal();
}
