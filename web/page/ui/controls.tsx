import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { text } from "../strings/index.js";

/** Unlike one that is `disabled`, a button that is not `usable` keeps the keyboard's focus. */
export function Button(props: {
  onPress: () => unknown;
  usable?: boolean;
  class?: string;
  label?: string;
  children: ComponentChildren;
}): JSX.Element {
  const { usable = true } = props;
  return (
    <button
      type="button"
      class={props.class}
      aria-label={props.label}
      aria-disabled={!usable}
      onClick={() => usable && props.onPress()}
    >
      {props.children}
    </button>
  );
}

interface Choice<Value> {
  options: (readonly [Value, string])[];
  value: Value;
  onChoose: (value: Value) => void;
}

/** Buttons of which one is pressed. */
export function Choices<Value extends string>(
  props: Choice<Value> & { class: string },
): JSX.Element {
  return (
    <div class={props.class} role="group">
      {props.options.map(([value, label]) => (
        <button
          key={value}
          type="button"
          data-value={value}
          aria-pressed={value === props.value}
          onClick={() => props.onChoose(value)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

export function Select<Value extends string>(
  props: Choice<Value> & { label: string },
): JSX.Element {
  return (
    <select
      aria-label={props.label}
      autocomplete="off"
      value={props.value}
      onChange={({ currentTarget }) => props.onChoose(currentTarget.value as Value)}
    >
      {props.options.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

/** A list of things to load. It shows its label unless `value` is among them. */
export function Menu(props: Choice<string> & { label: string }): JSX.Element {
  return (
    <Select
      {...props}
      options={[["", props.label], ...props.options]}
      onChoose={(value) => value !== "" && props.onChoose(value)}
    />
  );
}

export function Field(props: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <label class="field">
      <span>{props.label}</span>
      {props.children}
    </label>
  );
}

export function Checkbox(props: {
  label: string;
  checked: boolean;
  onToggle: (checked: boolean) => void;
}): JSX.Element {
  return (
    <label class="tick">
      <input
        type="checkbox"
        autocomplete="off"
        checked={props.checked}
        onChange={({ currentTarget }) => props.onToggle(currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

/** As wide as its number. It gives what was typed, so an empty box is not taken for 0. */
export function NumberBox(props: {
  label: string;
  value: string;
  onType: (value: string) => void;
  onLeave?: () => void;
}): JSX.Element {
  return (
    <input
      class="number"
      inputMode="decimal"
      autocomplete="off"
      aria-label={props.label}
      style={{ "--digits": Math.max(props.value.length, 2) }}
      value={props.value}
      onInput={({ currentTarget }) => props.onType(currentTarget.value.trim())}
      onBlur={props.onLeave}
    />
  );
}

/** It gives its text on Enter or on leaving, and keeps what is typed until then. */
export function TextBox(props: {
  label: string;
  value: string;
  onEnter: (value: string) => void;
}): JSX.Element {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      autocomplete="off"
      spellcheck={false}
      aria-label={props.label}
      value={typed ?? props.value}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onChange={({ currentTarget }) => {
        setTyped(undefined);
        props.onEnter(currentTarget.value);
      }}
    />
  );
}

export function isWholeNumber(typed: string | undefined): boolean {
  return /^\d+$/.test(typed ?? "");
}

export function FileButton(props: {
  label: string;
  multiple?: boolean;
  onFiles: (files: File[]) => unknown;
}): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onPress={() => picker.current?.click()}>{props.label}</Button>
      <input
        ref={picker}
        type="file"
        hidden
        multiple={props.multiple}
        onChange={({ currentTarget }) => {
          props.onFiles([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
      />
    </>
  );
}

/** False where the clipboard is closed to the page. */
export async function copy(content: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(content);
    return true;
  } catch {
    return false;
  }
}

export function CopyButton({ label, content }: { label: string; content: string }): JSX.Element {
  const [done, setDone] = useState<{ content: string; copied: boolean }>();
  return (
    <span class="row middle">
      <Button onPress={async () => setDone({ content, copied: await copy(content) })}>
        {label}
      </Button>
      <span class="help" role="status">
        {done?.content === content && (done.copied ? text.copied : text.notCopied)}
      </span>
    </span>
  );
}

/** `urgent`: the page scrolls to it, so it is not for what typing brings about. */
export function Problem(props: { message?: string; urgent?: boolean }): JSX.Element | null {
  const node = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (props.urgent) node.current?.scrollIntoView({ block: "nearest" });
  }, [props.message]);
  return props.message === undefined ? null : (
    <p ref={node} class="problem" role="alert">
      {props.message}
    </p>
  );
}
