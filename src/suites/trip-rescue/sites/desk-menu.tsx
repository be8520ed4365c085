import { href } from "../../../kit/web/href.ts";
import type { IconName } from "../../../kit/web/icon-names.ts";
import { Icon } from "../../../kit/web/markup.tsx";
import type { Html } from "../../../kit/web/site.ts";
import { newMailOf } from "../desk/mail.ts";
import { guideOf } from "../desk/wiki.ts";
import { isAdult } from "../people/conversation.ts";
import { unreadFrom } from "../people/correction.ts";
import { HOTEL } from "../world/brands.ts";
import { nameOf } from "../world/family.ts";
import type { Contact, Setting } from "../world/model.ts";
import { contactsOf } from "../world/story.ts";
import { UPSET_NOTICE } from "../world/upset.ts";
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

export const UNREAD = " (1 new)";

export function deskMenu({ path, world }: TripVisit): Html {
  const { setting } = world;
  const hasMail = newMailOf(world).length > 0 && !world.hasShown(UPSET_NOTICE);
  // Where the request says everything, the desk has no records to look through.
  const offered = guideOf(setting) ? sections : sections.slice(0, 1);
  const current = (isHere: boolean) => (isHere ? "page" : undefined);
  return (
    <>
      <nav>
        {offered.map(([name, to, icon, pages]) => (
          <a href={href(to)} aria-current={current(pages.test(path))}>
            <Icon name={icon} />
            {to === "/mail" && hasMail ? name + UNREAD : name}
          </a>
        ))}
      </nav>
      {contactsOf(setting).length > 0 && (
        <nav class="contacts" aria-label="Messages">
          <small aria-hidden="true">Messages</small>
          {contactsOf(setting).map((contact) => {
            const [name, to] = [
              contactName(setting, contact) + (contact === unreadFrom(world) ? UNREAD : ""),
              `/messages/${contact}`,
            ];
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
      )}
    </>
  );
}
