/** @jsxImportSource hono/jsx/dom */
import { linkTo, type Route } from "./route.ts";

export function Switch({
  name,
  chosen,
  choices,
}: {
  name: keyof Route;
  chosen: string;
  choices: string[];
}) {
  return (
    <span class="switch">
      {choices.map((choice) => (
        <a href={linkTo({ [name]: choice })} aria-current={choice === chosen ? "true" : "false"}>
          {choice}
        </a>
      ))}
    </span>
  );
}
