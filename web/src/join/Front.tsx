import type { ComponentChildren } from "preact";
import logo from "../shell/logo.svg";
import "./join.css";

/** The page that is shown before there is a table. */
export function Front({ title, children }: { title?: string; children: ComponentChildren }) {
  return (
    <main class="front">
      <h1 class="wordmark">
        <img src={logo} alt="" width={56} height={56} />
        Studwise
      </h1>
      <div class="card stack front-card">
        {title && <h2>{title}</h2>}
        {children}
      </div>
    </main>
  );
}
