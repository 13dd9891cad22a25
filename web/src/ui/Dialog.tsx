import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import { type ComponentChildren, Fragment } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "./Button";
import { Toasts } from "./toasts";

interface Props {
  title: string;
  onClose(): void;
  wide?: boolean;
  /** Buttons, kept in view below the body. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** Modal for as long as it is rendered. */
export function Dialog({ title, onClose, wide, footer, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing before removal is what hands the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={`dialog card ${wide ? "wide" : ""}`}
      aria-labelledby={heading}
      onClose={onClose}
    >
      <header class="row nowrap">
        <h2 id={heading} class="grow">
          {title}
        </h2>
        <IconButton kind="quiet" icon={X} label="Close" onClick={onClose} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long body must scroll by keyboard */}
      <div class="dialog-body stack" tabIndex={0}>
        {children}
      </div>
      {footer && <footer class="row end">{footer}</footer>}
      <Toasts />
    </dialog>
  );
}

type Render = (close: () => void) => ComponentChildren;
const shown = signal<{ id: number; content: ComponentChildren }[]>([]);
let opened = 0;

/** Show a dialog from anywhere: `openDialog((close) => <Invite onClose={close} />)`. */
export function openDialog(render: Render): void {
  const id = ++opened;
  const close = () => {
    shown.value = shown.value.filter((dialog) => dialog.id !== id);
  };
  shown.value = [...shown.value, { id, content: render(close) }];
}

export function Dialogs() {
  return (
    <>
      {shown.value.map(({ id, content }) => (
        <Fragment key={id}>{content}</Fragment>
      ))}
    </>
  );
}

interface Confirmation {
  title: string;
  text: ComponentChildren;
  /** The button's words, which name what will happen. */
  yes: string;
  danger?: boolean;
}

export function confirm({ title, text, yes, danger }: Confirmation): Promise<boolean> {
  return new Promise((resolve) =>
    openDialog((close) => {
      const answer = (agreed: boolean) => () => {
        close();
        resolve(agreed);
      };
      const buttons = (
        <>
          <Button onClick={answer(false)}>Cancel</Button>
          <Button kind={danger ? "danger" : "primary"} autofocus onClick={answer(true)}>
            {yes}
          </Button>
        </>
      );
      return (
        <Dialog title={title} onClose={answer(false)} footer={buttons}>
          <p>{text}</p>
        </Dialog>
      );
    }),
  );
}
