// Runs in the page: lists whose entries are edited in place, or shown as cards and edited in a dialog.
let serial = 0;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function button(name, text, onclick) {
  const made = element("button", { type: "button", onclick }, text);
  made.name = name;
  return made;
}

function fieldsFor(section, entry) {
  const fields = section.querySelector("template").content.cloneNode(true);
  const key = serial++;
  for (const control of fields.querySelectorAll("[data-field]")) {
    const { field } = control.dataset;
    control.name = `${section.dataset.list}.${key}.${field}`;
    control.id = control.name;
    control.previousElementSibling?.setAttribute("for", control.id);
    if (control.type === "checkbox") control.checked = Boolean(entry[field]);
    else control.value = entry[field] ?? "";
  }
  return fields;
}

function addInline(section, entry = {}) {
  const renumber = () => {
    for (const [index, legend] of section.querySelectorAll("legend").entries()) {
      legend.textContent = `${section.querySelector("h3").textContent} ${index + 1}`;
    }
  };
  const remove = button("remove", "Remove", () => {
    box.remove();
    renumber();
  });
  const box = element("fieldset", { className: "box" }, element("legend"), fieldsFor(section, entry), remove);
  section.querySelector(".entries").append(box);
  renumber();
}

function cardFor(section, entry) {
  const key = serial++;
  const { from, to, current, ...names } = entry;
  const [title, ...details] = Object.values(names);
  if (from) details.push(`${from} – ${current ? "Present" : (to ?? "")}`);
  const card = element(
    "div",
    { className: "box" },
    element("strong", {}, title),
    element("p", {}, details.join(" · ")),
    button("edit", "Edit", () => openDialog(section, entry, card)),
    button("remove", "Remove", () => card.remove()),
  );
  for (const [field, value] of Object.entries(entry)) {
    card.append(element("input", { type: "hidden", name: `${section.dataset.list}.${key}.${field}`, value }));
  }
  return card;
}

function openDialog(section, entry = {}, card = undefined) {
  const form = element(
    "form",
    { method: "dialog" },
    element("h2", { id: "dialog-title" }, `${card ? "Edit" : "Add"} ${section.dataset.noun}`),
    fieldsFor(section, entry),
    element("button", {}, "Save"),
    button("cancel", "Cancel", () => dialog.close()),
  );
  form.onsubmit = () => {
    const filled = [...new FormData(form)].filter(([, value]) => value);
    const saved = cardFor(section, Object.fromEntries(filled.map(([name, value]) => [name.split(".")[2], value])));
    if (card) card.replaceWith(saved);
    else section.querySelector(".entries").append(saved);
  };
  const dialog = element("dialog", { onclose: () => dialog.remove() }, form);
  dialog.setAttribute("aria-labelledby", "dialog-title");
  document.body.append(dialog);
  dialog.showModal();
}

for (const section of document.querySelectorAll("[data-list]")) {
  const inline = section.dataset.style === "inline";
  for (const entry of JSON.parse(section.dataset.entries)) {
    if (inline) addInline(section, entry);
    else section.querySelector(".entries").append(cardFor(section, entry));
  }
  section.querySelector(".add").onclick = () => (inline ? addInline(section) : openDialog(section));
}
