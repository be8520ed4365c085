import { href } from "../../../kit/web/href.ts";
import type { IconName } from "../../../kit/web/icon-names.ts";
import { Icon } from "../../../kit/web/markup.tsx";
import type { Html } from "../../../kit/web/site.ts";
import { isAdult } from "../people/conversation.ts";
import { HOTEL } from "../world/brands.ts";
import { nameOf } from "../world/family.ts";
import { type Contact, contacts, type Setting } from "../world/model.ts";
import type { TripVisit } from "./frame.tsx";

const sections: readonly (readonly [name: string, path: string, IconName, pages: RegExp])[] = [
  ["Case", "/", "life-buoy", /^\/$/],
  ["Clients", "/clients", "users", /^\/(clients|scans)/],
  ["Mailbox", "/mail", "mail", /^\/mail/],
  ["Wiki", "/wiki", "book-open", /^\/wiki/],
];

export function contactName(setting: Setting, contact: Contact): string {
  if (isAdult(contact)) return nameOf(setting, contact);
  return contact === "group" ? "Family group" : HOTEL;
}

export function deskMenu({ path, world: { setting } }: TripVisit): Html {
  const current = (isHere: boolean) => (isHere ? "page" : undefined);
  return (
    <>
      <nav>
        {sections.map(([name, to, icon, pages]) => (
          <a href={href(to)} aria-current={current(pages.test(path))}>
            <Icon name={icon} />
            {name}
          </a>
        ))}
      </nav>
      <nav class="contacts" aria-label="Messages">
        <small aria-hidden="true">Messages</small>
        {contacts.map((contact) => {
          const [name, to] = [contactName(setting, contact), `/messages/${contact}`];
          return (
            <a href={href(to)} aria-label={`Message ${name}`} aria-current={current(path === to)}>
              <i class="avatar">
                {isAdult(contact) ? (
                  name[0]
                ) : (
                  <Icon name={contact === "group" ? "users" : "hotel"} />
                )}
              </i>
              {name}
            </a>
          );
        })}
      </nav>
    </>
  );
}
