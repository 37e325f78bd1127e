// Hand-made controls for the practice sites. Each keeps its committed value in a hidden input, as real ones do:
// text that was typed but never chosen does not reach the employer.

function enhance(kind, setUp) {
  for (const root of document.querySelectorAll(`[data-${kind}]`)) {
    setUp(root, root.querySelector("input[type=hidden]"), root.getAttribute(`data-${kind}`));
  }
}

function popup(owner, list, onChoose) {
  const close = () => {
    list.hidden = true;
    owner.setAttribute("aria-expanded", "false");
  };
  owner.addEventListener("blur", close);
  owner.addEventListener("keydown", (event) => event.key === "Escape" && close());
  list.addEventListener("mousedown", (event) => event.preventDefault());
  list.addEventListener("click", ({ target }) => {
    if (target.role !== "option") return;
    onChoose(target.textContent);
    close();
  });
  return (texts) => {
    const items = texts.map((textContent) =>
      Object.assign(document.createElement("li"), { role: "option", textContent }),
    );
    list.replaceChildren(...items);
    list.hidden = false;
    owner.setAttribute("aria-expanded", "true");
  };
}

function searchBox(root, store) {
  const box = root.querySelector("[role=combobox]");
  box.addEventListener("input", () => {
    store.value = "";
  });
  box.addEventListener("blur", () => {
    box.value = store.value;
  });
  const show = popup(box, root.querySelector("[role=listbox]"), (text) => {
    box.value = text;
    store.value = text;
  });
  const showMatches = (texts) => show(texts.filter((text) => text.toLowerCase().includes(box.value.toLowerCase())));
  return { box, showMatches };
}

enhance("dropdown", (root, store, texts) => {
  const button = root.querySelector("button");
  const show = popup(button, root.querySelector("[role=listbox]"), (text) => {
    button.textContent = text;
    store.value = text;
  });
  button.addEventListener("click", () => show(texts.split("|")));
});

enhance("filter", (root, store, texts) => {
  const { box, showMatches } = searchBox(root, store);
  for (const type of ["click", "input"]) box.addEventListener(type, () => showMatches(texts.split("|")));
});

enhance("lookup", (root, store, path) => {
  const { box, showMatches } = searchBox(root, store);
  let pause;
  box.addEventListener("input", () => {
    clearTimeout(pause);
    if (box.value.length < 2) return;
    pause = setTimeout(async () => showMatches(await (await fetch(path)).json()), 250);
  });
});

// Searches on Enter, and carelessly lets that key go on to submit the form.
enhance("prompt", (root, store, texts) => {
  const { box, showMatches } = searchBox(root, store);
  box.addEventListener("keydown", (event) => event.key === "Enter" && showMatches(texts.split("|")));
});

enhance("pair", (root, store) => {
  const buttons = root.querySelectorAll("button");
  for (const pressed of buttons) {
    pressed.addEventListener("click", () => {
      for (const button of buttons) button.setAttribute("aria-pressed", String(button === pressed));
      store.value = pressed.textContent;
    });
  }
});

enhance("editor", (root, store) => {
  root.addEventListener("input", ({ target }) => {
    store.value = target.textContent.trim();
  });
});

enhance("mask", (box, _store, mask) => {
  box.addEventListener("input", () => {
    const digits = [...box.value.replace(/\D/g, "")];
    box.value = mask.replace(/#/g, () => digits.shift() ?? "").replace(/\D+$/, "");
  });
});

// The file input is made on demand and never joins the document. The file is uploaded at once.
enhance("upload", (root, store) => {
  const take = async (file) => {
    const body = new FormData();
    body.set(store.name, file);
    await fetch("/uploads", { method: "POST", body });
    store.value = file.name;
    root.querySelector(".chosen").textContent = file.name;
  };
  const target = root.querySelector("button, [role=button]");
  target.addEventListener("click", () => {
    const picker = Object.assign(document.createElement("input"), { type: "file" });
    picker.addEventListener("change", () => take(picker.files[0]));
    picker.click();
  });
  target.addEventListener("dragover", (event) => event.preventDefault());
  target.addEventListener("drop", (event) => {
    event.preventDefault();
    take(event.dataTransfer.files[0]);
  });
});

enhance("follows", (root, _store, condition) => {
  const [name, answer] = condition.split("=");
  const question = root.querySelector("template");
  document.addEventListener("change", ({ target }) => {
    if (target.name !== name) return;
    root.replaceChildren(target.value === answer ? question.content.cloneNode(true) : "");
  });
});
