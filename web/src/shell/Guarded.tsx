import type { ComponentChildren, ComponentType } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Problem } from "../ui";

/** A fault in one part of the page leaves the rest playable. */
export function Guarded({ children }: { children: ComponentChildren }) {
  const [error, retry] = useErrorBoundary((thrown) => reportError(thrown));
  if (!error) return <>{children}</>;
  return (
    <Problem>
      This part of the page went wrong. The game is safe.{" "}
      <button type="button" class="link" onClick={retry}>
        Try again
      </button>
    </Problem>
  );
}

/** Everything that features add at one place. */
export function Each<P extends object>({ of, props }: { of: ComponentType<P>[]; props?: P }) {
  return (
    <>
      {of.map((Part, index) => (
        <Guarded key={index}>
          <Part {...(props as P)} />
        </Guarded>
      ))}
    </>
  );
}
