import type { Child } from "hono/jsx";
import type { SiteRequest } from "../../engine/site.ts";
import { href, type Query } from "./href.ts";
import { CSRF_FIELD } from "./html.ts";
import type { IconName } from "./icon-names.ts";
import type { Html } from "./site.ts";

interface DocumentProps {
  readonly request: Pick<SiteRequest, "base">;
  readonly title: string;
  /** The name of a `*.entry.ts` file, whose script and styles the page loads. */
  readonly bundle: string;
  readonly lang?: string;
  readonly children: Child;
}

export function Document({ request, title, bundle, lang = "en", children }: DocumentProps): Html {
  return (
    <html lang={lang}>
      <head>
        <meta charset="utf-8" />
        <base href={request.base} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href={href(`/assets/${bundle}.css`)} />
        <script defer src={href(`/assets/${bundle}.js`)} />
      </head>
      <body>{children}</body>
    </html>
  );
}

interface PostFormProps {
  readonly request: Pick<SiteRequest, "csrfToken">;
  readonly action: string;
  readonly class?: string;
  readonly children: Child;
}

/** A form that writes. Only the server validates, so that every interface meets the same errors. */
export function PostForm({ request, action, class: className, children }: PostFormProps): Html {
  return (
    <form method="post" action={action} class={className} novalidate autocomplete="off">
      <input type="hidden" name={CSRF_FIELD} value={request.csrfToken} />
      {children}
    </form>
  );
}

export function HiddenFields({ values }: { readonly values: Query }): Html {
  const fields = Object.entries(values).flatMap(([name, value]) =>
    [value ?? []].flat().map((item) => <input type="hidden" name={name} value={item} />),
  );
  return <>{fields}</>;
}

export function Icon({ name }: { readonly name: IconName }): Html {
  return (
    <svg class={`icon icon-${name}`} aria-hidden="true">
      <use href={`${href("/assets/icons.svg")}#${name}`} />
    </svg>
  );
}

export function Alert({ children }: { readonly children: Child }): Html {
  return (
    <p class="alert" role="alert">
      <Icon name="circle-alert" />
      <span>{children}</span>
    </p>
  );
}

export function Table({
  heads,
  rows,
}: {
  readonly heads: readonly string[];
  readonly rows: readonly (readonly Child[])[];
}): Html {
  return (
    <table>
      <thead>
        <tr>
          {heads.map((head) => (
            <th>{head}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells) => (
          <tr>
            {cells.map((cell, column) => (
              <td data-label={heads[column]}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
