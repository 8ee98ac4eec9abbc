// Builds elements. Strings become text nodes, never markup.
type Child = Node | string | false | undefined;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter((child) => child !== false && child !== undefined));
  return node;
}

export function box(className: string, ...children: Child[]): HTMLDivElement {
  return element("div", { className }, ...children);
}

export function button(label: string, onclick: () => void, className = ""): HTMLButtonElement {
  return element("button", { type: "button", onclick, className }, label);
}

/** Unlike `disabled`, this keeps the keyboard's focus on the button. */
export function setUsable(control: HTMLButtonElement, usable: boolean): void {
  control.ariaDisabled = String(!usable);
}

export function select(
  options: Record<string, string>,
  onchange: (value: string) => void = () => undefined,
): HTMLSelectElement {
  const control = element(
    "select",
    {},
    ...Object.entries(options).map(([value, label]) => element("option", { value }, label)),
  );
  control.onchange = () => onchange(control.value);
  return control;
}

export function field(
  label: string,
  control: HTMLInputElement | HTMLSelectElement,
): HTMLLabelElement {
  control.ariaLabel = label;
  return control.type === "checkbox"
    ? element("label", { className: "check" }, control, label)
    : element("label", { className: "field" }, element("span", {}, label), control);
}

/** Buttons of which one is pressed. */
export function choices<Value extends string>(
  className: string,
  labels: [Value, string][],
  chosen: Value,
  onchoose: (value: Value) => void,
): HTMLDivElement {
  const buttons = labels.map(([value, label]) => {
    const control = button(label, () => {
      for (const other of buttons) other.ariaPressed = String(other === control);
      onchoose(value);
    });
    control.ariaPressed = String(value === chosen);
    control.dataset.value = value;
    return control;
  });
  return element("div", { className, role: "group" }, ...buttons);
}
