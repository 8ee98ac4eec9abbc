// A number that turns into a box when it is pressed.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { text } from "../strings/index.js";

/** In a format's notation. Nothing unless it is such as 200,000, 2*10^5, 2e5 or -0.5. */
function asBound(typed: string): string | undefined {
  const bare = typed
    .replace(/\s|,(?=\d{3}(?!\d))/g, "")
    .replace("−", "-")
    .replace(/[*x·]/, "×")
    .replace(/(\d)e(\d+)$/i, "$1×10^$2")
    .replace(/^(-?)1×/, "$1");
  return /^-?\d+(\.\d+)?(×10\^\d+|\^\d+)?$/.test(bare) ? bare : undefined;
}

function asPlainNumber(typed: string): string | undefined {
  return Number.isFinite(Number(typed)) ? typed.trim() : undefined;
}

interface Props {
  label: string;
  value: string;
  /** It takes no powers, and may be empty. */
  plain?: boolean;
  onMend: (value: string) => void;
}

export function Bound({ label, value, plain, onMend }: Props): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const box = useRef<HTMLInputElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const byKey = useRef(false);
  const typing = typed !== undefined;
  const number = typing ? (plain ? asPlainNumber : asBound)(typed) : undefined;
  useLayoutEffect(() => {
    box.current?.focus();
    box.current?.select();
    if (byKey.current) button.current?.focus();
    byKey.current = false;
  }, [typing]);

  function finish(): void {
    if (number === undefined) return;
    setTyped(undefined);
    if (number !== value) onMend(number);
  }

  if (!typing) {
    return (
      <button
        ref={button}
        type="button"
        class="bound"
        aria-label={text.changeNumber(value || text.judgesUsual, label)}
        onClick={() => setTyped(value)}
      >
        {value || text.judgesUsual}
      </button>
    );
  }
  return (
    <>
      <input
        ref={box}
        class="number bound"
        autocomplete="off"
        aria-label={label}
        aria-invalid={number === undefined}
        style={{ "--digits": Math.max(typed.length, 4) }}
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onBlur={() => byKey.current || finish()}
        onKeyDown={(event) => {
          if (event.key !== "Escape" && (event.key !== "Enter" || number === undefined)) return;
          event.preventDefault();
          byKey.current = true;
          if (event.key === "Enter") finish();
          else setTyped(undefined);
        }}
      />
      {number === undefined && <small role="alert">{text.notANumber}</small>}
    </>
  );
}
